# `make web` builds build/hstego.html: the library as WebAssembly, inside one page.
# `make site` builds build/site/: that page, with what a phone needs to install it.
# `make deps-site` installs what they need, and `make deps-web` also what lints and tests them.
# playwright-core stays below 1.62, which refuses the Node.js 18 of Debian 12.
# Packages that ask for a newer one only ever run in the browser.

PACKAGES_SITE = clang lld wasi-libc libclang-rt-dev-wasm32 $(if $(shell command -v npm),,nodejs npm)
PACKAGES_WEB = $(PACKAGES_SITE) clang-format clang-tidy chromium-headless-shell poppler-utils
WASM_CC ?= clang
WASI_SYSROOT ?= /usr

WEB := $(BUILD)/web
WEB_MODULES := src/web/node_modules
WEB_INSTALLED := $(WEB_MODULES)/.package-lock.json
WEB_C := $(call sources,src/web/wasm)
WEB_PARTS := $(wildcard $(addprefix src/web/,*.js page/*.js page/*/* worker/* style/* markup/* credits/* site/*))
FOREIGN += $(WEB_C)

WASM_SOURCES := $(filter-out src/note/nfc.c,$(LIBRARY_SOURCES)) $(WEB_C)
WASM_OBJECTS := $(WASM_SOURCES:%.c=$(WEB)/obj/%.o)
WASM_TARGET := --target=wasm32-wasi --sysroot=$(WASI_SYSROOT)
WASM_CPPFLAGS := $(WASM_TARGET) -std=c11 -D_XOPEN_SOURCE=700 -Iinclude -Isrc -I$(BUILD)/gen \
	-isystem $(WEB)/include
# errno is thread-local, and clang 14 crashes on any other model for it.
WASM_COMPILE := $(WASM_CC) $(WASM_CPPFLAGS) -O2 -mbulk-memory -ftls-model=local-exec \
	-fvisibility=hidden $(WARNINGS)
# With the stack first, overflowing it traps instead of overwriting data.
WASM_LDFLAGS := -mexec-model=reactor -Wl,--export-dynamic,--strip-all,--stack-first \
	-Wl,-z,stack-size=1048576,--allow-undefined-file=src/web/wasm/sodium.imports

.PHONY: web site deps-site deps-web format-web lint-web test-web bench-web screenshot-web
web: $(BUILD)/hstego.html
site: $(BUILD)/site/index.html

deps-site:
	@sh src/setup/install-packages.sh $(PACKAGES) $(PACKAGES_SITE)

deps-web:
	@sh src/setup/install-packages.sh $(PACKAGES) $(PACKAGES_WEB)
	@$(MAKE) --no-print-directory $(WEB_INSTALLED)

$(WEB_INSTALLED): src/web/package-lock.json
	cd src/web && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

$(BUILD)/hstego.html: $(WEB)/hstego.wasm $(WEB_PARTS) $(WEB_INSTALLED) LICENSE
	node src/web/build.js $< $(VERSION) page $@

$(BUILD)/site/index.html: $(WEB)/hstego.wasm $(WEB_PARTS) $(WEB_INSTALLED) LICENSE
	node src/web/build.js $< $(VERSION) site $(@D)

$(WEB)/hstego.wasm: $(WASM_OBJECTS) src/web/wasm/sodium.imports
	@echo "LD $@"; $(WASM_CC) $(WASM_TARGET) $(WASM_LDFLAGS) -o $@ $(WASM_OBJECTS) -lm

$(WEB)/obj/%.o: %.c src/web/web.mk | $(EMBEDDED) $(WEB)/include
	@mkdir -p $(@D)
	$(if $(V),,@echo "WASM $<";) $(WASM_COMPILE) -MMD -MP -c -o $@ $<

# libsodium's own headers, without the rest of the system's, which are not for wasm.
$(WEB)/include:
	@mkdir -p $@
	@from=$(call probe,--variable=includedir,libsodium,/usr/include); \
		ln -sf "$$from/sodium.h" "$$from/sodium" $@

WEB_PRETTIER := $(WEB_MODULES)/.bin/prettier --config src/web/package.json --log-level warn \
	'src/web/**/*.{js,css,html}' 'tests/web/**/*.js'

format-web: $(WEB_INSTALLED)
	@$(WEB_PRETTIER) --write

lint-web: $(WEB_INSTALLED) $(EMBEDDED) | $(WEB)/include
	@echo prettier; $(WEB_PRETTIER) --check
	@echo eslint; $(WEB_MODULES)/.bin/eslint --max-warnings 0 -c src/web/eslint.config.js \
		src/web tests/web
	@echo tsc; for part in . page worker site; do $(WEB_MODULES)/.bin/tsc -p src/web/$$part || exit; done
	@echo clang -Werror; $(WASM_COMPILE) -Werror -fsyntax-only $(WASM_SOURCES)
	@echo clang-tidy; clang-tidy --quiet $(WEB_C) -- $(WASM_CPPFLAGS) 2>/dev/null

# `make test-web ONLY="play read"` runs only those files.
WEB_RUN := PATH="$(abspath $(BUILD)):$$PATH" HSTEGO_PAGE="$(abspath $(BUILD))/hstego.html" node
test-web: site $(BUILD)/hstego.html $(BUILD)/hstego
	$(WEB_RUN) --test-reporter=spec tests/web/run.js $(ONLY)

# Firefox and WebKit take too long for CI.
PACKAGES_BROWSERS := firefox-esr webkit2gtk-driver xvfb xauth
.PHONY: deps-browsers check-browsers
deps-release: deps-browsers
check-release: check-browsers

deps-browsers: deps-web
	@sh src/setup/install-packages.sh $(PACKAGES_BROWSERS)

check-browsers: site $(BUILD)/hstego.html $(BUILD)/hstego
	xvfb-run -a env $(WEB_RUN) --test-reporter=spec tests/web/others/browsers.js

bench-web: $(BUILD)/hstego.html $(BUILD)/hstego
	$(WEB_RUN) tests/web/bench.js

screenshot-web: $(BUILD)/hstego.html $(BUILD)/hstego
	$(WEB_RUN) tests/web/screenshot.js docs/images/page.png

-include $(wildcard $(WASM_OBJECTS:.o=.d))
