#!/bin/sh
# The Debian package, unpacked.
# shellcheck source=tests/release/common.sh
. tests/release/common.sh

package=$BUILD/hstego_${VERSION}_$(dpkg --print-architecture).deb
for library in libc6 libsodium libutf8proc libcairo libgdk-pixbuf libgmime libarchive libtiff; do
    dpkg-deb --field "$package" Depends | grep -q "$library" || fail "Depends lacks $library"
done
same "files that root does not own" "$(dpkg-deb --contents "$package" | grep -v ' root/root ')" ""
dpkg-deb --raw-extract "$package" "$work/root"
(cd "$work/root" && md5sum --quiet --check DEBIAN/md5sums)
round_trip "$work/root/usr/bin/hstego" txt png
pass "the package names its libraries, and its program works"
