#!/bin/sh
# Runs tests on 32-bit i686 and on big-endian s390x, under qemu-user.
# shellcheck source=tests/release/common.sh
. tests/release/common.sh

# Foreign libraries may not install beside the native ones, so apt gets a state of its own and the
# packages are only unpacked.
fetch() (
    mkdir -p "$work/$1/lists/partial" "$2"
    cd "$work/$1"
    foreign() {
        apt-get -qq -o APT::Architecture="$architecture" -o APT::Architectures="$architecture" \
            -o Dir::State::Lists="$PWD/lists" -o Dir::State::Status=/dev/null \
            -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)" "$@"
    }
    foreign update
    foreign download libsodium-dev libutf8proc-dev libbsd-dev libmd-dev libcmocka-dev libcmocka0
    for package in *.deb; do
        dpkg -x "$package" "$2"
    done
    # Their shared libraries were not fetched; without the links, the static ones are used.
    rm -f "$2"/usr/lib/*/libsodium.so "$2"/usr/lib/*/libutf8proc.so "$2"/usr/lib/*/libbsd.so
)

# run_on DEBIAN_ARCHITECTURE COMPILER_PREFIX
run_on() {
    architecture=$1
    build=$BUILD/cross-$1
    root=$(mkdir -p "$build" && cd "$build" && pwd)/root
    libraries=$root/usr/lib/$1-linux-gnu

    [ -f "$libraries/libsodium.a" ] || fetch "$1" "$root"
    for name in ${ONLY:-vectors compress}; do
        PKG_CONFIG_LIBDIR=$libraries/pkgconfig PKG_CONFIG_SYSROOT_DIR=$root \
            $MAKE -s BUILD="$build" CC="$2-gcc" AR="$2-ar" CFLAGS='-O2 -Werror' PICTURES=no \
            LDFLAGS="-L$libraries" "$build/hstego" "$build/tests/test_$name" >/dev/null
        "qemu-$1" -L "/usr/$2" -E LD_LIBRARY_PATH="$libraries:/usr/$2/lib" "$build/tests/test_$name"
    done
    printf '#!/bin/sh\nexec qemu-%s -L /usr/%s -E LD_LIBRARY_PATH=/usr/%s/lib "%s" "$@"\n' \
        "$1" "$2" "$2" "${root%/*}/hstego" >"$work/hstego"
    chmod +x "$work/hstego"
    round_trip "$work/hstego" txt svg
    pass "$2"
}

run_on i386 i686-linux-gnu
run_on s390x s390x-linux-gnu
