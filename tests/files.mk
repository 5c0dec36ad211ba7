# The tests of src/files/ make each format with its usual tool.

PACKAGES_TEST += imagemagick webp libavif-bin libtiff-tools pango1.0-tools zip python3

$(BUILD)/tests/test_files_pdf: $(call objects,src/files/process.c)
$(BUILD)/tests/test_files_pdf: TEST_LIBS += $(FILES_LIBS)

# The program as PICTURES=no makes it, but from the objects at hand.
test-files_pictures: $(BUILD)/hstego-without-libraries
$(BUILD)/hstego-without-libraries: $(call objects,$(filter-out $(FILES_SOURCES),$(PROGRAM_SOURCES)) \
		$(FILES_SOURCES_WITHOUT_LIBRARIES)) $(BUILD)/libhstego.a
	@$(LINK) -o $@ $^ $(filter-out $(FILES_LIBS),$(PROGRAM_LIBS)) $(LIBRARY_LIBS) $(LDLIBS)
