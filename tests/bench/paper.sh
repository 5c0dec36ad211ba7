#!/bin/bash
# Usage: paper.sh HSTEGO SHOOT FIRST_SEED SHOTS [KIND...]
#
# Does to cards, a worksheet, a puzzle and a QR code what people and office machines do to paper,
# and counts those that read. Fails if any is misread. If KEEP names a folder, the shots stay there
# and are not made again. PRINTS chooses among the four.
# shellcheck disable=SC2317 # each kind's function is called by its name
set -euo pipefail
export LC_ALL=C MAGICK_THREAD_LIMIT=1

hstego=$(realpath "$1") shoot=$(realpath "$2") first_seed=$3 shots=$4
shift 4
kinds=("$@")
(($# > 0)) || kinds=(poppler ghostscript several hollow pen show_through ruled moire cropped copied)
read -ra prints <<<"${PRINTS-cards worksheet puzzle qr}"
for tool in convert gs pdftoppm pdfunite qrencode rsvg-convert unpaper zbarimg; do
    command -v $tool >/dev/null || { echo "$tool is missing: make deps-pictures" >&2 && exit 1; }
done
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
keep=$(realpath "${KEEP-$work}")
# shellcheck source=tests/bench/dice.sh
. "$(dirname "$0")/dice.sh"
cd "$work"

# Sets `text` to from $1 to $2 words.
compose() {
    local left
    roll "$1" "$2" && text=''
    for ((left = n; left > 0; left--)); do
        pick meet under the old oak bring map at noon key is behind gate friday quiz boat shed wait
        text+=${text:+ }$picked
    done
}

# Usage: draw PRINT TEXT NAME. Writes NAME.pdf and NAME.svg. The QR code is as wide as the towers.
draw() {
    local file
    for file in "$3.svg" "$3.pdf"; do
        case $1 in
        cards) "$hstego" encode -m "$2" --repair -o "$file" ;;
        worksheet) "$hstego" encode -m "$2" --repair --sheet -o "$file" ;;
        puzzle) "$hstego" puzzle -m "$2" --alphabet letters -o "$file" ;;
        qr) qrencode -t SVG -l M -o "$3.svg" "$2" &&
            rsvg-convert -f pdf --page-width 210mm --page-height 297mm -w 210mm -h 210mm --top 40mm \
                "$3.svg" -o "$3.pdf" ;;
        esac 2>/dev/null
    done
}

# Prints the left, top and width of each base in the page's units, of which a page has 1,400 across.
bases() {
    [[ $print != qr ]] || { echo 170 900 1060 && echo 170 1500 1060 && return; }
    awk -F'"' '/<rect x=/ && $8 > 3 && ($6 / $8 - 30) ^ 2 < 0.1 { print int($2), int($4), int($6) }' page.svg
}

render() { pdftoppm -r "$2" -gray -singlefile "$1.pdf" "$1"; }

# Usage: scan [CHANGE...] Makes the changes to page.pgm, and scans it a little askew.
scan() {
    (($# == 0)) || convert page.pgm "$@" -colorspace Gray -depth 8 page.pgm
    roll 4 9
    "$shoot" "$seed" wide=0 room=1 tilt=0 blur="0.$n" noise=3 <page.pgm >scan.pgm
}
as_jpeg() { convert scan.pgm -quality 80 "jpg:$shot"; }

# Most are coarse, since lines there are rounded to whole pixels.
pick_dpi() { if chance 70; then roll 72 130; else pick 150 200 300 400 600 && n=$picked; fi; }
poppler() { pick_dpi && render page "$n" && convert page.pgm -quality 10 "png:$shot"; }
ghostscript() {
    pick 1 4 && local bits=$picked && pick_dpi
    gs -q -sDEVICE=pnggray -r"$n" -dGraphicsAlphaBits="$bits" -dTextAlphaBits="$bits" -o "$shot" page.pdf
}

# Two or four to a sheet: copies, or every other time the pages of a longer note.
several() {
    pick 2x1 2x2 1x2
    local layout=$picked pages=(page.pdf page.pdf)
    [[ $layout != 2x2 ]] || pages+=(page.pdf page.pdf)
    if [[ $print == cards || $print == worksheet ]] && chance 50; then
        compose 25 60 && message=$text pages=(page.pdf) && draw "$print" "$message" page
    fi
    pdfunite "${pages[@]}" all.pdf
    gs -q -sDEVICE=pdfwrite -sPAPERSIZE=a4 -dFIXEDMEDIA -sNupControl="$layout" -o sheet.pdf all.pdf
    if [[ $print == qr ]]; then render sheet 200 && mv sheet.pgm "$shot"; else mv sheet.pdf "$shot"; fi
}

# A scanner app's filter: black is what is darker than its surroundings.
hollow() {
    pick 150 200 && render page "$picked" && scan
    pick 11 15 21 31 && roll 4 10
    convert scan.pgm -lat "${picked}x$picked-$n%" "png:$shot"
}

# Answers under the towers, and circles around some, of which those at the edge cross the border.
pen() {
    local x y width marks='' edge=1
    while read -r x y width; do
        roll 1 255
        marks+="stroke none fill gray25 font-size $((width / 5))
            text $((x + width / 3)),$((y + width * 3 / 10)) '$n' "
        if ((edge)) || chance 20; then
            roll 58 72 && local across=$((width * n / 100))
            roll 38 50
            marks+="stroke gray25 fill none ellipse $((x + width / 2)),$((y - width / 4))
                $across,$((width * n / 100)) 0,360 "
        fi
        edge=0
    done < <(bases)
    render page 150 && roll 2 4
    scan -font DejaVu-Sans -strokewidth "$n" -draw "scale 0.886,0.886 $marks" && as_jpeg
}

# The back has the same kind of print, or cards, in mirror image.
show_through() {
    pick "$print" cards && local back=$picked
    compose 3 6 && draw "$back" "${text^^}" back
    render page 130 && render back 130 && roll 25 30
    scan '(' back.pgm -flop -blur 0x1 +level "$((100 - n))%,100%" ')' -compose Multiply -composite
    as_jpeg
}

# The sheet is printed on paper that has lines, squares, print or handwriting.
ruled() {
    local at marks=''
    pick lines squares print hand && local kind=$picked
    roll 26 46 && local step=$n
    for ((at = step / 2; at < 1520; at += step)); do
        case $kind in
        lines) marks+="line 0,$at 1075,$at " ;;
        squares) marks+="line 0,$at 1075,$at line $at,0 $at,1520 " ;;
        print) compose 22 22 && marks+="font DejaVu-Serif font-size 17 stroke none text 40,$at '$text' " ;;
        hand) compose 12 16 && marks+="font Z003-MediumItalic font-size 36 text 40,$at '$text' " ;;
        esac
    done
    render page 130 && roll 55 75
    scan '(' -size 1075x1520 xc:white -stroke "gray$n" -fill "gray$n" -strokewidth 1.3 -draw "$marks" ')' \
        -compose Multiply -composite
    as_jpeg
}

# Two sets of bent fringes, which together take up to 30 to 45% of the light.
moire() {
    local fringes=() depth
    roll 17 26 && depth=$n
    for _ in 1 2; do
        roll 0 179 && fringes+=('(' -size 1200x1200 -define "gradient:angle=$n" gradient:)
        roll 50 190 && fringes+=(-function Sinusoid "$n,0" +level "$((100 - depth))%,100%"
            -wave 12x900 -crop 827x1170+0+24 +repage ')' -compose Multiply -composite)
    done
    render page 100 && scan "${fringes[@]}" && as_jpeg
}

# Only the towers, with up to a fifth of a pitch around them. A puzzle needs its border.
cropped() {
    local box
    roll 0 20
    [[ $print != puzzle ]] || roll 90 120
    box=$(bases | awk -v spare="$n" -v below="$([[ $print == puzzle ]] && echo 0.9 || echo 0.1)" '
        NR == 1 { pitch = $3 / 3; left = $1; top = $2 - 1.7 * pitch; spare *= pitch / 100 }
        { bottom = $2 + below * pitch; if ($1 + $3 > right) right = $1 + $3 }
        END { printf "%dx%d+%d+%d", right - left + 2 * spare + 2, bottom - top + 2 * spare + 2,
                  left - spare, top - spare }')
    [[ $print != qr ]] || box=1100x1100+150+417
    pdftoppm -scale-to-x 1400 -scale-to-y 1980 -gray -singlefile page.pdf page && roll 50 100
    convert page.pgm -crop "$box" +repage -resize "$n%" -quality 85 "jpg:$shot"
}

# A copier's threshold of 50%, and every other time unpaper's cleaning.
copied() {
    pick 150 200 && render page "$picked" && scan
    if chance 50; then
        unpaper --overwrite --type pbm --black-threshold 0.5 scan.pgm copy.pbm >/dev/null 2>&1
    else
        convert scan.pgm -threshold 50% copy.pbm
    fi
    convert copy.pbm "png:$shot"
}

make_shot() {
    seed_dice "$seed$(printf %s "$kind$print" | cksum | cut -c1-4)"
    if [[ $print == puzzle ]]; then compose 2 5 && text=${text^^}; else compose 3 13; fi
    message=$text
    draw "$print" "$message" page
    "$kind"
    printf %s "$message" >"$shot.txt"
}

read_shot() {
    case $print in
    qr) zbarimg --quiet --raw --oneshot --nodbus -Sdisable -Sqrcode.enable "$shot" ;;
    puzzle) "$hstego" decode --alphabet letters "$shot" ;;
    *) "$hstego" decode "$shot" ;;
    esac
}

misread=0
printf '%-18s' "of $shots each" && printf ' %9s' "${prints[@]}" && echo
for kind in "${kinds[@]}"; do
    printf '%-18s' "$kind"
    for print in "${prints[@]}"; do
        right=0
        for ((seed = first_seed; seed < first_seed + shots; seed++)); do
            shot=$keep/$kind-$print-$seed
            [[ -f $shot.txt ]] || make_shot
            if ! got=$(read_shot 2>errors); then
                [[ $print == qr ]] || echo "refused: $(head -n 1 errors)" >>refusals
            elif [[ $got == "$(<"$shot.txt")" ]]; then
                right=$((right + 1))
            else
                echo "MISREAD: $shot" >>refusals && misread=1
            fi
        done
        printf ' %9d' $right
    done
    echo
done
[[ ! -f refusals ]] || cat refusals >&2
exit $misread
