# make install, uninstall, dist and deb. docs/installing.md explains the variables.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
DOCDIR ?= $(DATADIR)/doc/hstego
BASHDIR ?= $(DATADIR)/bash-completion/completions
ZSHDIR ?= $(DATADIR)/zsh/site-functions
FISHDIR ?= $(DATADIR)/fish/vendor_completions.d
INSTALL ?= install
LDCONFIG ?= ldconfig

PACKAGES_DEB := dpkg-dev
SHARED := libhstego.so.$(VERSION)
TARBALL := $(BUILD)/hstego-$(VERSION).tar.gz

# Calls $1 with the mode, source and place of each file, and $2 with the target and place of each
# link. Installing and removing share this list, so they can't drift apart.
define each_installed
$(call $1,755,$(BUILD)/hstego,$(BINDIR)/hstego)
$(call $1,644,include/hstego.h,$(INCLUDEDIR)/hstego.h)
$(call $1,644,$(BUILD)/libhstego.a,$(LIBDIR)/libhstego.a)
$(call $1,755,$(BUILD)/$(SONAME),$(LIBDIR)/$(SHARED))
$(call $2,$(SHARED),$(LIBDIR)/$(SONAME))
$(call $2,$(SONAME),$(LIBDIR)/libhstego.so)
$(call $1,644,$(BUILD)/hstego.pc,$(LIBDIR)/pkgconfig/hstego.pc)
$(call $1,644,docs/hstego.1,$(MANDIR)/man1/hstego.1)
$(call $1,644,docs/hstego.3,$(MANDIR)/man3/hstego.3)
$(call $1,644,src/setup/completions/hstego.bash,$(BASHDIR)/hstego)
$(call $1,644,src/setup/completions/hstego.zsh,$(ZSHDIR)/_hstego)
$(call $1,644,src/setup/completions/hstego.fish,$(FISHDIR)/hstego.fish)
$(foreach page,LICENSE $(wildcard docs/*.md),$(call $1,644,$(page),$(DOCDIR)/$(notdir $(page)))
)
endef

# Not `install -d`, which would change the mode of a folder that is already there.
put_file = @umask 022; mkdir -p "$$(dirname '$(DESTDIR)$3')" && $(INSTALL) -m $1 $2 '$(DESTDIR)$3'
put_link = @ln -sf $1 '$(DESTDIR)$2'
remove_file = @rm -f '$(DESTDIR)$3'
remove_link = @rm -f '$(DESTDIR)$2'
refresh_loader = @[ -n '$(DESTDIR)' ] || [ "$$(id -u)" -ne 0 ] || $(LDCONFIG) || true

.PHONY: install uninstall dist deps-deb deb
install: all $(BUILD)/hstego.pc
	$(call each_installed,put_file,put_link)
	$(refresh_loader)
	@echo 'Installed $(DESTDIR)$(BINDIR)/hstego, with its library, manual and completions.'

uninstall:
	$(call each_installed,remove_file,remove_link)
	@rmdir '$(DESTDIR)$(DOCDIR)' 2>/dev/null || true
	$(refresh_loader)

# Removed first, because `sudo make install` may have left one that belongs to root.
$(BUILD)/hstego.pc: src/setup/hstego.pc.in FORCE
	@mkdir -p $(@D) && rm -f $@
	@printf '%s\n' 'prefix=$(PREFIX)' 'libdir=$(LIBDIR:$(PREFIX)/%=$${prefix}/%)' \
		'includedir=$(INCLUDEDIR:$(PREFIX)/%=$${prefix}/%)' 'version=$(VERSION)' \
		'needs=$(call probe,--static --libs,libsodium libutf8proc,$(LIBRARY_LIBS)) $(LIBICONV)' | cat - $< >$@

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=hstego-$(VERSION)/ -o $(TARBALL) HEAD

deps-deb:
	@sh src/setup/install-packages.sh $(PACKAGES_DEB)

deb: all
	@MAKE='$(MAKE)' sh src/setup/debian/pack.sh $(BUILD) $(VERSION)
