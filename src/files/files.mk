# Pictures, PDF, mail and archives need the libraries below. `make PICTURES=no` builds without them,
# with src/files/absent/ in place of the code that calls them.

PACKAGES += libcairo2-dev libpango1.0-dev libgdk-pixbuf-2.0-dev libtiff-dev libgmime-3.0-dev \
	libarchive-dev zlib1g-dev webp-pixbuf-loader heif-gdk-pixbuf libavif-gdk-pixbuf poppler-utils \
	shared-mime-info fonts-dejavu-core fonts-noto-core fonts-wqy-microhei fonts-noto-color-emoji
FILES_MODULES := pangocairo cairo gdk-pixbuf-2.0 gio-2.0 libtiff-4 gmime-3.0 libarchive zlib
ifndef PICTURES
PICTURES := $(shell $(PKG_CONFIG) --exists $(FILES_MODULES) 2>/dev/null && echo yes || echo no)
endif

FILES_SOURCES_WITHOUT_LIBRARIES := $(call sources,src/files/absent) src/files/kind.c

ifeq ($(PICTURES),no)
FILES_SOURCES := $(FILES_SOURCES_WITHOUT_LIBRARIES)
FOREIGN += $(filter-out $(FILES_SOURCES),$(call sources,src/files))
.PHONY: pictures-left-out
all: pictures-left-out
pictures-left-out:
	@echo 'Left out: pictures, PDF, mail and archives, which need $(FILES_MODULES)' \
		'(make deps). Text and SVG work.'
else
FILES_SOURCES := $(filter-out src/files/absent/%,$(call sources,src/files))
FILES_LIBS := $(call probe,--libs,$(FILES_MODULES))
HS_CPPFLAGS += $(patsubst -I%,-isystem %,$(call probe,--cflags,$(FILES_MODULES)))
endif

PROGRAM_SOURCES += $(FILES_SOURCES)
PROGRAM_LIBS += $(FILES_LIBS)
