# PNG, JPEG and PDF need cairo, libpng and libjpeg. `make PICTURES=no` builds without them.

PACKAGES += libcairo2-dev libpng-dev libjpeg-dev fonts-dejavu-core
IMAGE_MODULES := cairo libpng libjpeg
ifndef PICTURES
PICTURES := $(shell $(PKG_CONFIG) --exists $(IMAGE_MODULES) 2>/dev/null && echo yes || echo no)
endif

ifeq ($(PICTURES),no)
IMAGE_SOURCES := src/image/absent.c src/image/kind.c
FOREIGN += $(filter-out $(IMAGE_SOURCES),$(call sources,src/image))
.PHONY: pictures-left-out
all: pictures-left-out
pictures-left-out:
	@echo 'Left out: PNG, JPEG and PDF, which need cairo, libpng and libjpeg (make deps). SVG works.'
else
IMAGE_SOURCES := $(filter-out src/image/absent.c,$(call sources,src/image))
IMAGE_LIBS := $(call probe,--libs,$(IMAGE_MODULES),-lcairo -lpng -ljpeg)
HS_CPPFLAGS += -DHS_HAVE_IMAGES $(patsubst -I%,-isystem %,$(call probe,--cflags,$(IMAGE_MODULES)))
endif

PROGRAM_SOURCES += $(IMAGE_SOURCES)
PROGRAM_LIBS += $(IMAGE_LIBS)
