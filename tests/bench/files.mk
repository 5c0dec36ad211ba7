# How long each kind of file takes to read, and the program to start. See docs/performance.md.

BENCHES += bench-files
PACKAGES_BENCH += hyperfine time libheif-examples

.PHONY: bench-files
bench-files: $(BUILD)/hstego $(BUILD)/hstego-without-libraries
	@PATH="$(abspath $(BUILD)):$$PATH" bash tests/bench/files.sh

# Draws and reads the longest PDF, which takes several minutes. `make check-release` runs it.
.PHONY: test-longest-pdf
test-longest-pdf: $(BUILD)/hstego
	seq 20000 | head -c 80000 >$(BUILD)/longest.txt
	$< encode --raw --sheet -n 64 $(BUILD)/longest.txt -o $(BUILD)/longest.pdf
	$< decode --raw $(BUILD)/longest.pdf | cmp - $(BUILD)/longest.txt
