# The languages of sheets. To add one, `make words` and translate build/hstego.pot as
# src/sheet/languages/CODE.po.

LANGUAGES := $(sort $(wildcard src/sheet/languages/*.po))
EMBEDDED += $(BUILD)/gen/sheet/catalogues.inc

# The folder is listed so that a language that is taken away goes too.
$(BUILD)/gen/sheet/catalogues.inc: src/sheet/catalogues.awk src/sheet/languages $(LANGUAGES)
	@mkdir -p $(@D)
	LC_ALL=C awk -f $< $(LANGUAGES) >$@

.PHONY: words lint-languages
words:
	@mkdir -p $(BUILD)
	@xgettext --from-code=UTF-8 --add-comments=Translators --no-location -o $(BUILD)/hstego.pot \
		-khs_translate:2 -khs_translate_plural:2,3 -kHS_WORDS $(LIBRARY_SOURCES)

# Each language has all the words, with the arguments and the plural forms that they need.
lint: lint-languages
lint-languages: words
	@for file in $(LANGUAGES); do \
		msgfmt -c -o /dev/null $$file && msgcmp $$file $(BUILD)/hstego.pot || exit; done
