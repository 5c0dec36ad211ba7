#!/bin/bash
# Usage: limits.sh MEGABYTES. Prints tables of docs/performance.md, for the hstego on the PATH.
set -eu
export LC_ALL=C
small=$(($1 * 1000000))
large=$((10 * small))

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# measure STATUS COMMAND...: the least processor time of three runs, and the peak memory.
measure() {
    local wanted=$1 TIMEFORMAT='%3U %3S'
    shift
    for _ in 1 2 3; do
        { time env time -qo usage -f '%M %x' "$@" >/dev/null 2>errors || true; } 2>seconds
        read -r peak status <usage
        if [ "$status" != "$wanted" ]; then
            echo "$*: exit $status, not $wanted: $(head -n 3 errors)" >&2
            exit 1
        fi
        echo "$(cat seconds) $peak"
    done >runs
    read -r seconds mebibytes < <(awk 'NR == 1 || $1 + $2 < least {least = $1 + $2}
        $3 > peak {peak = $3} END {printf "%.3f %.1f\n", least, peak / 1024}' runs)
}

# Each of these prints about as many bytes as its last argument says.
message() { seq 1000000000 | head -c "$1"; }
repeated() { yes -- "$1" | tr -d '\n' | head -c "$2"; }
lines_of() { yes -- "$1" | head -n $(($2 / (${#1} + 1))); }
huge_number() { printf '[8, '; repeated 9 "$1"; echo '] [] []'; }
# towers BYTES_EACH FLAGS FILTER SIZE
towers() {
    # shellcheck disable=SC2086 # the flags are meant to be split
    message $(($4 / $1)) | hstego encode $2 | sh -c "$3"
}

# grows NAME STATUS MAKER...
grows() {
    local name=$1 wanted=$2 first
    shift 2
    "$@" "$small" >input
    measure "$wanted" "${reader[@]}" input
    first="$seconds $mebibytes"
    "$@" "$large" >input
    measure "$wanted" "${reader[@]}" input
    echo "$first $seconds $mebibytes" | name=$name awk '{
        printf "| %s | %.3f | %.3f | %.1f | %.1f | %.1f |\n", ENVIRON["name"], $1, $3, $3 / $1, $2, $4}'
}

# costs NAME STATUS COMMAND...
costs() {
    local name=$1
    shift
    measure "$@"
    printf '| %s | %.2f | %.0f |\n' "$name" "$seconds" "$mebibytes"
}

refuses() {
    costs "$1" 1 sh -c "ulimit -v 262144; $2"
}

echo "| Text | s, $1 MB | s, ${1}0 MB | Ratio | MiB, $1 MB | MiB, ${1}0 MB |"
echo '| --- | --- | --- | --- | --- | --- |'
reader=(wc -w)
grows 'the peer: wc -w on clean towers' 0 towers 27 '' cat
reader=(hstego decode)
grows 'clean towers' 0 towers 27 '' cat
grows 'numbered towers' 0 towers 35 --numbered cat
grows 'quoted towers' 0 towers 29 '' "sed 's/^/> /'"
grows 'all towers on one line' 0 towers 27 '' "tr '\n' ' '"
grows 'towers of 65,536 disks' 0 towers 55 '-n 65536' cat
grows 'drawings' 0 towers 500 '-f art' cat
grows 'damaged towers' 1 lines_of '[8, 3, 2, 1] [7, 4] [6, 6]'
grows 'prose' 1 lines_of 'A cab, 2 bags (or 3) and a [map]: all at noon.'
grows 'one endless word' 1 repeated x
grows 'brackets that never close' 1 repeated '['
grows 'a list that never ends' 1 repeated '1, '
grows 'one huge number' 1 huge_number

echo
echo '| At a limit | s | MiB |'
echo '| --- | --- | --- |'
message 65535 >longest
costs 'compressing 65,535 bytes' 0 hstego encode --compress longest
hstego encode --repair=64 longest | awk 'NR % 2' >mendable
costs 'mending every other one of 131,727 towers' 0 hstego decode mendable
hstego encode --repair=64 longest | awk 'NR % 3 == 1' >hopeless
costs 'giving up when two in three are lost' 1 hstego decode hopeless
message 131721 | hstego encode --numbered | shuf --random-source=<(message 9999999) >shuffled
costs 'putting 131,727 towers in order' 0 hstego decode shuffled
message 9994 >drawn
costs 'drawing 10,000 towers as SVG' 0 hstego encode drawn -o page.svg
costs 'reading those pages back' 0 hstego decode page-*.svg
costs 'drawing 10,000 towers as PDF' 0 hstego encode drawn -o pages.pdf
# A scan of 100 megapixels, and one of a little more.
hstego encode -m 'Meet at noon' -o note.svg
for height in 10000 10001; do
    rsvg-convert -b white -a -w 10000 -h 10000 --page-width=10000 --page-height=$height note.svg \
        -o $height.png
done
costs 'reading a PNG of 100 megapixels' 0 hstego decode 10000.png

echo
echo '| Past a limit, with 256 MiB of address space | s | MiB |'
echo '| --- | --- | --- |'
refuses 'an endless message in one tower' 'yes | hstego encode -n all'
refuses 'an endless message to repair' 'yes | hstego encode --repair'
refuses 'an endless message to draw' 'yes | hstego encode -o page.svg'
echo "[$(seq -s ', ' 65537 -1 1)] [] []" >tall
refuses 'a tower of 65,537 disks' 'hstego decode tall'
message 140000 | hstego encode --numbered | tac >reversed
refuses '140,000 towers out of order' 'hstego decode reversed'
refuses 'a PNG of over 100 megapixels' 'hstego decode 10001.png'
refuses 'an endless SVG' '{ cat note.svg; yes; } | hstego decode'
refuses 'a table of 21 disks' 'hstego table -n 21'
