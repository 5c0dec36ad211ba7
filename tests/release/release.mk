# `make check-release` runs the quick checks of what is shipped; `make check-NAME` runs NAME.sh.

QUICK_CHECKS := layers symbols manual completions install deb sources
PACKAGES_RELEASE := $(PACKAGES_DEB) git g++ binutils mandoc zsh fish

# Outside CI, because they download a great deal.
PACKAGES_FRESH := git debootstrap
PACKAGES_CROSS := qemu-user gcc-i686-linux-gnu libc6-dev-i386-cross gcc-s390x-linux-gnu \
	libc6-dev-s390x-cross

CHECKS := $(addprefix check-,$(QUICK_CHECKS) fresh cross)
.PHONY: deps-release deps-fresh deps-cross check-release $(CHECKS)
deps-release:
	@sh src/setup/install-packages.sh $(PACKAGES_RELEASE)
deps-fresh:
	@sh src/setup/install-packages.sh $(PACKAGES_FRESH)
deps-cross:
	@sh src/setup/install-packages.sh $(PACKAGES_CROSS)

check-release: $(QUICK_CHECKS:%=check-%)
check-symbols check-manual check-completions check-install: all
check-deb: deb
check-sources: dist
# Each of these installs, which rewrites hstego.pc.
ifneq ($(filter check-release,$(MAKECMDGOALS)),)
check-install: check-deb
endif

$(CHECKS): check-%:
	@BUILD='$(BUILD)' VERSION='$(VERSION)' MAKE='$(MAKE)' CC='$(CC)' CXX='$(CXX)' \
		sh tests/release/$*.sh
