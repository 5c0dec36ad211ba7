# make            the program and the libraries, in build/
# make deps       install what is missing (Debian and Ubuntu; elsewhere, list it)
# make demo       encode a sample message and decode it again
# make test       run the tests; `make test-seal` runs tests/unit/test_seal.c alone
# make bench      run the benchmarks
# docs/contributing.md lists the other targets, which the included *.mk files define.

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
VERSION := $(shell sed -n 's/^.define HSTEGO_VERSION "\(.*\)"/\1/p' include/hstego.h)
SONAME := libhstego.so.1

# Debian packages for `make deps` and the like. The *.mk files add their own.
PACKAGES := gcc libc6-dev pkg-config libsodium-dev libutf8proc-dev
PACKAGES_TEST := libcmocka-dev

# The libraries are probed while this file is read, so installing them needs a make of its own.
DEPS_GOALS := $(filter deps deps-%,$(MAKECMDGOALS))
LATER_GOALS := $(filter-out $(DEPS_GOALS),$(MAKECMDGOALS))
ifneq ($(and $(DEPS_GOALS),$(LATER_GOALS)),)

.PHONY: $(MAKECMDGOALS) in-turn
$(MAKECMDGOALS): in-turn
	@:
in-turn:
	@$(MAKE) --no-print-directory -j1 $(DEPS_GOALS)
	@$(MAKE) --no-print-directory $(LATER_GOALS)

else

# $(call probe,--libs,NAME,fallback)
probe = $(shell $(PKG_CONFIG) $1 $2 2>/dev/null || echo $3)
# $(call links,FLAGS) is "yes" if a program builds with them.
links = $(shell program=$$(mktemp) && echo 'int main(void) { return 0; }' | \
	$(CC) $(CPPFLAGS) $(LDFLAGS) -o "$$program" -x c - $1 2>/dev/null && echo yes; rm -f "$$program")

# An enum is how C names a constant, but newer clangs count one beside a double as a conversion.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wvla -Wundef -Wwrite-strings -Wcast-qual -Wno-enum-float-conversion
# Fortifying needs the optimiser, and must not fight a level that the caller or compiler chose.
FORTIFY := $(shell echo | $(CC) $(CPPFLAGS) $(CFLAGS) -dM -E - 2>/dev/null | \
	awk '/__OPTIMIZE__/ {on = 1} /_FORTIFY_SOURCE/ {set = 1} \
	END {if (on && !set) print "-D_FORTIFY_SOURCE=2"}')
HARDEN_CFLAGS ?= -fstack-protector-strong $(FORTIFY)
# Apple's linker, for one, knows none of the GNU linker's flags for ELF.
ELF_HARDENING := -Wl,-z,relro,-z,now,-z,noexecstack
ELF_LINKER := $(call links,$(ELF_HARDENING))
ifeq ($(ELF_LINKER),yes)
HARDEN_LDFLAGS ?= $(ELF_HARDENING)
SHARED_LDFLAGS := -Wl,-soname,$(SONAME),--version-script,src/api/hstego.map
endif

HS_CPPFLAGS := -Iinclude -Isrc -I$(BUILD)/gen -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 \
	$(call probe,--cflags,libsodium libutf8proc)
HS_CFLAGS := -std=c11 -fPIC -fvisibility=hidden $(WARNINGS) $(HARDEN_CFLAGS)
# macOS and the BSDs keep iconv apart from the C library.
LIBICONV := $(if $(call links,-liconv),-liconv)
LIBRARY_LIBS := $(call probe,--libs,libsodium libutf8proc,-lsodium -lutf8proc) -lm $(LIBICONV)
PROGRAM_LIBS :=

COMPILE = $(CC) $(HS_CPPFLAGS) $(CPPFLAGS) $(HS_CFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(HARDEN_LDFLAGS) $(LDFLAGS)

# $(call sources,FOLDERS) and $(call objects,SOURCES)
sources = $(sort $(wildcard $(1:%=%/*.c) $(1:%=%/*/*.c)))
objects = $(1:%.c=$(BUILD)/obj/%.o)

LIBRARY_SOURCES := $(call sources,$(addprefix src/,base hanoi sheet note text picture puzzle choose api))
PROGRAM_SOURCES := $(call sources,src/cli)
EMBEDDED := $(patsubst src/%.bin,$(BUILD)/gen/%.inc,$(wildcard src/*/*.bin src/*/*/*.bin))

include $(sort $(wildcard src/*/*.mk)) $(sort $(wildcard tests/*.mk tests/*/*.mk))

.PHONY: all deps demo clean FORCE
all: $(BUILD)/hstego $(BUILD)/libhstego.a $(BUILD)/libhstego.so

$(BUILD)/hstego: $(call objects,$(PROGRAM_SOURCES)) $(BUILD)/libhstego.a
	$(LINK) -pie -o $@ $^ $(PROGRAM_LIBS) $(LIBRARY_LIBS) $(LDLIBS)

$(BUILD)/libhstego.a: $(call objects,$(LIBRARY_SOURCES))
	@rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/$(SONAME): $(call objects,$(LIBRARY_SOURCES)) src/api/hstego.map
	$(LINK) -shared $(SHARED_LDFLAGS) -o $@ $(filter %.o,$^) $(LIBRARY_LIBS) $(LDLIBS)

$(BUILD)/libhstego.so: $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $@

$(BUILD)/obj/%.o: %.c $(BUILD)/flags | $(EMBEDDED)
	@mkdir -p $(@D)
	$(if $(V),,@echo "CC $<";) $(COMPILE) -MMD -MP -c -o $@ $<

# A binary file as the initialiser of a C array.
.SECONDARY: $(EMBEDDED)
$(BUILD)/gen/%.inc: src/%.bin
	@mkdir -p $(@D)
	od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' >$@

# Changes whenever the compiler or its flags do, so that everything is built anew.
FLAGS_LINE := $(subst ','\'',$(COMPILE) $(LINK) $(PROGRAM_LIBS))
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@echo '$(FLAGS_LINE)' | cmp -s - $@ || echo '$(FLAGS_LINE)' >$@

deps:
	@sh src/setup/install-packages.sh $(PACKAGES) $(PACKAGES_TEST)

demo: $(BUILD)/hstego
	$(BUILD)/hstego encode samples/msg.txt -o $(BUILD)/towers.txt
	@cat $(BUILD)/towers.txt
	$(BUILD)/hstego decode $(BUILD)/towers.txt

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

endif
