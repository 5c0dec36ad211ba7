# How many pictures are read right after ImageMagick has mistreated them, and through the
# simulated camera, beside QR codes.

PACKAGES_PICTURES := imagemagick librsvg2-bin poppler-utils qrencode zbar-tools ghostscript unpaper
BENCHES += bench-pictures
PICTURES_SEED ?= 800000
# The full run of docs/performance.md has 100, 2000, 300 and 20, and takes an hour.
PICTURES_PHONE ?= 10
PICTURES_SHOTS ?= 200
PICTURES_COPIES ?= 30
PICTURES_PAPERS ?= 4

.PHONY: deps-pictures test-pictures bench-pictures
deps-pictures:
	@sh src/setup/install-packages.sh $(PACKAGES_PICTURES)

test-pictures: $(BUILD)/hstego
	@bash tests/bench/pictures.sh $< 1 24 6

PICTURES_SUPPORT = $(call objects,tests/support/camera.c tests/support/testing.c $(FILES_SOURCES))

$(BUILD)/bench/camera $(BUILD)/bench/shoot: $(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%.o \
		$(PICTURES_SUPPORT) $(BUILD)/libhstego.a
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(TEST_LIBS) $(FILES_LIBS) $(LIBRARY_LIBS) $(LDLIBS)

bench-pictures: $(BUILD)/hstego $(BUILD)/bench/camera $(BUILD)/bench/shoot
	@nice bash tests/bench/versus-qr.sh $< $(BUILD)/bench/shoot $(PICTURES_SEED) 6 $(PICTURES_PHONE)
	@nice bash tests/bench/paper.sh $< $(BUILD)/bench/shoot $(PICTURES_SEED) $(PICTURES_PAPERS)
	@nice $(BUILD)/bench/camera $(PICTURES_SEED) $(PICTURES_SHOTS)
	@nice bash tests/bench/pictures.sh $< $(PICTURES_SEED) $(PICTURES_COPIES) 0
