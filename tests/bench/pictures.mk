# How many pictures are read right after ImageMagick has mistreated them.

PACKAGES_PICTURES := imagemagick librsvg2-bin poppler-utils
BENCHES += bench-pictures
PICTURES_SEED ?= 100000

.PHONY: deps-pictures test-pictures bench-pictures
deps-pictures:
	@sh src/setup/install-packages.sh $(PACKAGES_PICTURES)

test-pictures: $(BUILD)/hstego
	@bash tests/bench/pictures.sh $< 1 24 6

bench-pictures: $(BUILD)/hstego
	@nice bash tests/bench/pictures.sh $< $(PICTURES_SEED) 300 100
