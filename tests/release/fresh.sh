#!/bin/sh
# Follows the README in a new Debian root that has nothing added but make. Needs root.
# shellcheck source=tests/release/common.sh
. tests/release/common.sh

[ "$(id -u)" -eq 0 ] || fail "debootstrap and chroot need root"
suite=${SUITE:-$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)}
# shellcheck disable=SC2016 # apt expands these
mirror=${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' "Codename: $suite" | head -n 1)}
[ -n "$mirror" ] || fail "apt knows no mirror for $suite: run apt-get update, or set MIRROR"
proxy=
eval "$(apt-config shell proxy Acquire::http::Proxy)"
[ -z "$proxy" ] || export http_proxy="$proxy"

root=$work/root
debootstrap --variant=minbase --include=make "$suite" "$root" "$mirror"
cp /etc/hosts "$root/etc/hosts"
git archive --prefix=hstego/ HEAD | tar -x -C "$root"

# The mounts exist only in the new namespace, so removing the root can't reach through them.
inside() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"
        exec chroot "$0" env -i -C /hstego HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin \
        ${http_proxy:+"http_proxy=$http_proxy"} "$@"' "$root" "$@"
}

inside make deps demo
inside make deps test
inside make deps-deb deb
# shellcheck disable=SC2016 # the inner shell expands it
inside sh -ec 'dpkg -i build/*.deb; cd /; hstego encode -m Hi -o /tmp/hi.png
    test "$(hstego decode /tmp/hi.png)" = Hi; dpkg --purge hstego'
pass "make deps demo, make deps test and the installed package work in a fresh $suite"
