# `make bench-speed`. See docs/performance.md.
BENCHES += bench-speed
PACKAGES_BENCH += time

.PHONY: bench-speed
bench-speed: $(BUILD)/hstego
	@bash tests/bench/speed.sh $(BUILD)/hstego $(BUILD)/bench/speed
