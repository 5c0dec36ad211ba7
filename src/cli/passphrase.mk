# readpassphrase is in the C library of macOS and the BSDs, and elsewhere in libbsd.

PACKAGES += libbsd-dev
HS_CPPFLAGS += $(call probe,--cflags,libbsd)
PROGRAM_LIBS += $(call probe,--libs,libbsd)
