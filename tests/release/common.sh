# shellcheck shell=sh
# What the release checks share. They run from the top of the tree, through release.mk.
set -eu
export LC_ALL=C
: "${BUILD:?run this through make}" "${VERSION:?}" "${MAKE:=make}" "${CC:=cc}" "${CXX:=c++}"

top=$PWD
work=$(mktemp -d)
trap 'cd "$top"; rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

fail() {
    echo "$0: $*" >&2
    exit 1
}

pass() {
    echo "ok: $*"
}

# same WHAT GOT WANTED
same() {
    [ "$2" = "$3" ] || fail "$1: got
$2
in place of
$3"
}

# round_trip PROGRAM EXTENSION...: the main job, away from the source tree.
round_trip() (
    program=$1
    shift
    cd "$work"
    same "encode" "$("$program" encode --raw -m H)" '[8, 3, 2, 1] [7, 4] [6, 5]'
    for extension; do
        "$program" encode --compress --repair -m 'Meet at noon' -o "note.$extension"
        same "decode of .$extension" "$("$program" decode "note.$extension")" 'Meet at noon'
    done
)
