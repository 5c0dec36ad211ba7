#!/bin/bash
# Usage: pictures.sh HSTEGO FIRST_SEED COPIES PHOTOGRAPHS
#
# Each seed picks a note, a way to draw it and a combination of changes. Fails if a note is
# misread, or if fewer than 99% of the copies or 90% of the simulated photographs are read right.
# A picture that is not read right stays in KEEP, if that names a folder.
set -euo pipefail
export LC_ALL=C MAGICK_THREAD_LIMIT=1

hstego=$(realpath "$1") first_seed=$2
for tool in convert rsvg-convert pdftoppm; do
    command -v $tool >/dev/null || { echo "$tool is missing: make deps-pictures" >&2 && exit 1; }
done
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# shellcheck source=tests/bench/dice.sh
. "$(dirname "$0")/dice.sh"
cd "$work"

# Writes `message`, and its pages as page*.png.
draw() {
    local disks=$1 letters=(e t a o i n s h r d l u m w y H T 4 7 ' ' ' ' ' ' . ',') text='' left
    pick png png png svg pdf && local format=$picked
    options=(-n "$disks" -o "page.$format")
    if chance 25; then options+=(--sheet); elif chance 15; then options+=(--numbered); fi
    # A page of paper holds fewer towers, and takes ImageMagick longer.
    if [[ ${options[*]} =~ pdf|sheet ]]; then roll 1 $((disks * 3)); else roll 1 $((disks * 7)); fi
    for ((left = n; left > 0; left--)); do
        pick "${letters[@]}" && text+=$picked
    done
    printf %s "$text" >message
    if chance 30; then options+=(--paper letter); fi
    "$hstego" encode message "${options[@]}" 2> >(grep -v "^hstego: \(wrote\|this picture has corner\) " >&2)
    case $format in
    svg) for page in page*.svg; do rsvg-convert -w 1320 "$page" -o "${page%.svg}.png"; done ;;
    pdf) pdftoppm -r 150 -png page.pdf page ;;
    esac
}

# Half the size of a PNG for the screen is the least; a sheet's PNG is made for print, and larger.
choose_copy() {
    changes=() suffix=png
    if chance 15; then changes+=(-transparent white) && local clear=1; fi
    if chance 30; then # a window with a toolbar and a line of text
        pick '#202124' '#dee1e6' '#3b6ea5' '#ffffff'
        roll 10 200 && changes+=(-compose Copy -bordercolor "$picked" -border "${n}x$((n / 2 + 70))")
        changes+=(-fill '#8a8f98' -draw 'roundrectangle 130,14 900,54 20,20'
            -draw 'circle 30,34 44,34' -draw 'circle 76,34 90,34' -fill black
            -font DejaVu-Sans -pointsize 24 -annotate +150+43 'Photos (@) 0O8 - note.png' -compose Over)
    fi
    if chance 60; then suffix=jpg; else pick PNG8 PNG48 PNG64 PNG32 PNG && prefix=$picked:; fi
    if [[ -v clear && ($suffix == jpg || $prefix == PNG48:) ]]; then # these have no transparency
        changes+=(-background white -alpha remove)
    fi
    if chance 50; then roll -30 30 && changes+=(-background white -rotate "${n}e-1"); fi
    if chance 80; then
        pick 50 50 60 67 75 90 110 125 150 200 && changes+=(-resize "$picked%")
    fi
    if chance 50; then pick 90 180 270 && changes+=(-rotate "$picked"); fi
    if chance 50; then roll 4 12 && changes+=(-blur "0x${n}e-1"); fi
    if chance 30; then changes+=(-colorspace Gray); fi
    if chance 30; then changes+=(-channel RGB -negate +channel); fi
    if chance 50; then
        roll 2 8 && changes+=(-seed "$seed" -attenuate "${n}e-1" -channel RGB +noise Gaussian +channel)
    fi
    if [[ $suffix == jpg ]]; then
        pick 60 60 75 90 && changes+=(-quality "$picked")
    else
        changes+=(-quality 10) # the quickest to write
    fi
}

# The page lies on a table, each corner is up to 8% out of place, and one side gets half the light.
choose_photograph() {
    local width height corners='' x y
    read -r width height < <(identify -format '%w %h\n' "$1")
    local margin=$(((width > height ? width : height) / 8))
    for y in 0 "$height"; do
        for x in 0 "$width"; do
            roll -80 80 && corners+="$((margin + x)),$((margin + y)) $((margin + x + width * n / 1000))"
            roll -80 80 && corners+=",$((margin + y + height * n / 1000)) "
        done
    done
    pick '#5b4636' '#303338' '#7a6a58' '#8c8c8c'
    changes=(-alpha off -bordercolor "$picked" -border "$margin" -virtual-pixel edge
        -filter point -distort Perspective "$corners" +filter)
    roll 1200 2400 && changes+=(-resize "${n}x$n")
    pick '0,0 white %w,0 gray50' '0,0 gray50 %w,0 white' '0,0 white 0,%h gray50' \
        '0,0 gray50 %w,%h white'
    changes+=('(' +clone -sparse-color Barycentric "$picked" ')' -compose Multiply -composite)
    pick 0 0 90 180 270 && changes+=(-rotate "$picked")
    roll 5 12 && changes+=(-blur "0x${n}e-1")
    roll 2 6 && changes+=(-seed "$seed" -attenuate "${n}e-1" +noise Gaussian)
    roll 60 90 && changes+=(-quality "$n")
    suffix=jpg
}

# Puts an EXIF segment with nothing but an orientation after a JPEG's first two bytes.
add_orientation() {
    {
        printf '\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0'
        printf '%b\0\0\0\0\0\0' "\\x0$2"
        tail -c +3 "$1"
    } >turned && mv turned "$1"
}

# Sets `outcome`, and adds the processor time for a page to the file `times`.
try() {
    local page pages=0 prefix='' status=0 TIMEFORMAT='%3U %3S'
    rm -f page* seen*
    seed_dice "$seed"
    pick 3 4 5 6 7 8 8 8 8 10 12 13 16 16
    if [[ $1 == copy ]]; then draw "$picked"; else draw 8; fi
    for page in page*.png; do
        prefix=''
        if [[ $1 == copy ]]; then choose_copy; else choose_photograph "$page"; fi
        convert "$page" "${changes[@]}" "${prefix}seen$((++pages)).$suffix"
        if [[ $suffix == jpg ]] && chance 30; then roll 2 8 && add_orientation "seen$pages.jpg" "$n"; fi
    done
    { time "$hstego" decode seen* >got 2>errors || status=$?; } 2>spent
    awk -v pages=$pages '{ print ($1 + $2) / pages }' spent >>"times-$1"
    if ((status == 1)); then
        outcome=refused
    elif ((status == 0)) && cmp -s message got; then
        outcome=right
    else
        outcome=misread # or a crash
    fi
}

# Usage: measure KIND COUNT LEAST_PERCENT TITLE
measure() {
    local -A count=([right]=0 [refused]=0 [misread]=0)
    (($2 > 0)) || return 0
    for ((seed = first_seed; seed < first_seed + $2; seed++)); do
        try "$1"
        count[$outcome]=$((count[$outcome] + 1))
        [[ $outcome != right ]] || continue
        echo "$1 $seed $outcome: ${options[*]}: ${changes[*]}: $(head -n 1 errors)" >&2
        if [[ -d ${KEEP-} ]]; then for page in seen*; do cp "$page" "$KEEP/$1-$seed-$page"; done; fi
    done
    printf '%-22s %5d %6d %8d %8d' "$4" "$2" "${count[right]}" "${count[refused]}" "${count[misread]}"
    sort -n "times-$1" | awk '{ t[NR] = $1 }
        END { printf " %8.3f %8.3f %8.3f\n", t[int((NR + 1) / 2)], t[NR - int(NR / 20)], t[NR] }'
    ((count[misread] == 0 && count[right] * 100 >= $2 * $3)) || failed=1
}

failed=0
echo "Seeds from $first_seed; times are seconds of processor time for a page."
printf '%-22s %5s %6s %8s %8s %8s %8s %8s\n' '' notes right refused misread median 95% slowest
measure copy "$3" 99 'changed copies'
measure photograph "$4" 90 'simulated photographs'
exit $failed
