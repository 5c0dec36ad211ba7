# What 1,000 friends cost a reader, beside age with as many identities. See docs/friends.md.

BENCHES += bench-friends
PACKAGES_BENCH += hyperfine age time

.PHONY: bench-friends
bench-friends: $(BUILD)/hstego
	@PATH="$(abspath $(BUILD)):$$PATH" sh tests/bench/friends.sh
