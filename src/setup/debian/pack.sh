#!/bin/sh
# Usage: pack.sh BUILD VERSION. Makes BUILD/hstego_VERSION_ARCH.deb; `make deb` runs it.
set -eu
umask 022

if ! command -v dpkg-shlibdeps >/dev/null; then
    echo "A Debian package needs dpkg-dev: run 'make deps-deb'." >&2
    exit 1
fi
build=$(cd "$1" && pwd)
version=$2
work=$build/deb
root=$work/debian/hstego
libdir=/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)
docs=$root/usr/share/doc/hstego

# The time and author of the last commit. `git archive` fills them in for a tarball.
# shellcheck disable=SC2016
commit='$Format:%ct %an <%ae>$'
case $commit in
\$*) commit=$(git log -1 --format='%ct %an <%ae>') ;;
esac
maintainer=${MAINTAINER:-${commit#* }}
export SOURCE_DATE_EPOCH="${SOURCE_DATE_EPOCH:-${commit%% *}}"

rm -rf "$work"
mkdir -p "$root/DEBIAN"
${MAKE:-make} -s install DESTDIR="$root" PREFIX=/usr LIBDIR="$libdir" \
    ZSHDIR=/usr/share/zsh/vendor-completions >/dev/null
sed "1a Maintainer: $(printf %s "$maintainer" | sed 's/\\/&&/g')" src/setup/debian/control \
    >"$work/debian/control"
cd "$work"
cat >debian/changelog <<END
hstego ($version) unstable; urgency=medium

  * Release $version.

 -- $maintainer  $(date -uR -d "@$SOURCE_DATE_EPOCH")
END

shared=$root$libdir/libhstego.so.$version
strip --strip-unneeded -R .comment "$root/usr/bin/hstego" "$shared"
strip --strip-debug -D -R .comment "$root$libdir/libhstego.a"
chmod 644 "$shared"
mv "$docs/LICENSE" "$docs/copyright"
cp debian/changelog "$docs"
gzip -9n "$docs/changelog" "$root"/usr/share/man/man?/*

echo "libhstego 1 hstego (>= $version)" >"$root/DEBIAN/shlibs"
echo 'activate-noawait ldconfig' >"$root/DEBIAN/triggers"
(cd "$root" && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)
dpkg-shlibdeps --warnings=1 "$root/usr/bin/hstego" "$shared"
dpkg-gencontrol -P"$root"
dpkg-deb --root-owner-group --build "$root" "$build"
