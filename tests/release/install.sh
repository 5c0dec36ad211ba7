#!/bin/sh
# A staged install, programs built against it, and its removal.
# shellcheck source=tests/release/common.sh
. tests/release/common.sh

stage=$work/stage
libdir=$stage/opt/hs/lib64
staged() {
    $MAKE -s "$1" DESTDIR="$2" PREFIX=/opt/hs LIBDIR=/opt/hs/lib64 >/dev/null
}
flags() {
    PKG_CONFIG_SYSROOT_DIR=$stage PKG_CONFIG_LIBDIR=$libdir/pkgconfig pkg-config "$@" hstego
}
# builds_and_runs COMPILER ARGUMENT...
builds_and_runs() {
    "$@" -Wall -Wextra -Wpedantic -Werror -o "$work/program"
    LD_LIBRARY_PATH=$libdir "$work/program"
}

(umask 077 && staged install "$stage")
same "the installed files" "$(cd "$stage/opt/hs" && find . ! -type d ! -name '*.md' | sort)" \
    "./bin/hstego
./include/hstego.h
./lib64/libhstego.a
./lib64/libhstego.so
./lib64/libhstego.so.1
./lib64/libhstego.so.$VERSION
./lib64/pkgconfig/hstego.pc
./share/bash-completion/completions/hstego
./share/doc/hstego/LICENSE
./share/fish/vendor_completions.d/hstego.fish
./share/man/man1/hstego.1
./share/man/man3/hstego.3
./share/zsh/site-functions/_hstego"
same "files that others can't read" "$(find "$stage" ! -perm -o=r)" ""
same "the version in hstego.pc" "$(flags --modversion)" "$VERSION"
round_trip "$stage/opt/hs/bin/hstego" txt svg
pass "make install"

sed -n '/^#include <hstego.h>/,/^}/{s/\\e/\\/;p;}' docs/hstego.3 >"$work/example.c"
# shellcheck disable=SC2046,SC2086 # flags are meant to be split
{
    builds_and_runs $CC -std=c11 tests/frozen/client.c $(flags --cflags --libs)
    readelf -d "$work/program" | grep -q libhstego.so.1 || fail "the shared library was not used"
    builds_and_runs $CC -std=c11 -static tests/frozen/client.c $(flags --static --cflags --libs)
    builds_and_runs $CXX -std=c++11 -x c++ tests/frozen/client.c $(flags --cflags --libs)
    builds_and_runs $CC -std=c99 "$work/example.c" $(flags --cflags --libs) >"$work/towers"
}
same "the example of hstego.3" "$("$BUILD/hstego" decode "$work/towers")" Hi
pass "the frozen client works: shared, static and as C++; so does the manual's example"

mv "$stage" "$work/with space"
staged install "$work/with space"
staged uninstall "$work/with space"
same "what uninstall leaves" "$(find "$work/with space" ! -type d)" ""
pass "make uninstall"
