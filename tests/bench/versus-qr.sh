#!/bin/bash
# Usage: versus-qr.sh HSTEGO SHOOT FIRST_SEED SHOTS PHONE_SHOTS
#
# Takes the same simulated shots of hstego's pictures and of QR codes that are printed as wide, and
# counts those that read. Then photographs a full page of cards as a phone would. Fails if any is misread.
# A shot that hstego does not read stays in KEEP, if that names a folder.
set -euo pipefail
export LC_ALL=C MAGICK_THREAD_LIMIT=1

hstego=$(realpath "$1") shoot=$(realpath "$2") first_seed=$3 shots=$4 phone_shots=$5
for tool in convert qrencode zbarimg; do
    command -v $tool >/dev/null || { echo "$tool is missing: make deps-pictures" >&2 && exit 1; }
done
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# A name, the camera's settings, and what ImageMagick does to the shot afterwards.
faults=(
    'none||'
    'turned by 45°|turn=45|'
    'tilted by 30°|tilt=30|'
    'tilted by 45°|tilt=45|'
    'curled by 45°|curl=45|'
    'folded by 20°|fold=20|'
    'hard shadow, 55% of the light|shadow=0.55|'
    'hard shadow, 30% of the light|shadow=0.3|'
    'blur of 2.5 pixels|blur=2.5|'
    'blur of 4 pixels|blur=4|'
    'shake of 7 pixels|shake=7|'
    'shake of 13 pixels|shake=13|'
    'noise of 25 greys|noise=25|'
    'JPEG quality 5||-quality 5'
    '300 pixels wide|wide=300|'
    'black and white at 50%||-threshold 50% -quality 95'
    'tilt, curl, shadow, blur, noise|tilt=25 curl=25 shadow=0.55 blur=2 noise=8|'
)
short='Meet at the old oak at noon'
long='Meet me behind the library after the last lesson on Friday, and bring the map that we found in June.'
prints=(raw short short-qr cards sheet long-qr)

for key in mine theirs; do "$hstego" keygen -o $key.key >/dev/null 2>&1; done
mine=$("$hstego" keygen -y mine.key) theirs=$("$hstego" keygen -y theirs.key)
"$hstego" encode -m "$short" --raw -o raw.png
"$hstego" encode -m "$short" -o short.png
"$hstego" encode -m "$long" --repair -i mine.key -r "$theirs" -o cards.png
"$hstego" encode -m "$long" --repair --sheet -i mine.key -r "$theirs" -o sheet.png
qrencode -s 32 -l M -o short-qr.png "$short"
qrencode -s 24 -l M -o long-qr.png "$long"

# Usage: reads PRINT FILE. Sets `misread` if it gives another message.
reads() {
    local got expected=$short
    [[ $1 == raw || $1 == short* ]] || expected=$long
    case $1 in
    *-qr) got=$(zbarimg --quiet --raw --nodbus -Sdisable -Sqrcode.enable "$2" 2>/dev/null) ;;
    cards | sheet) got=$("$hstego" decode -i theirs.key --from "$mine" "$2" 2>/dev/null) ;;
    *) got=$("$hstego" decode "$2" 2>/dev/null) ;;
    esac || {
        if [[ -d ${KEEP-} && $1 != *-qr ]]; then cp "$2" "$KEEP/$1-$seed-$2"; fi
        return 1
    }
    [[ $got == "$expected" ]] || { echo "$1 was misread with seed $seed" >&2 && misread=1 && false; }
}

misread=0 seed=$first_seed
declare -A totals
printf '%-34s' "of $shots shots each" && printf ' %9s' "${prints[@]}" && echo
for fault in "${faults[@]}"; do
    IFS='|' read -r name settings afterwards <<<"$fault"
    read -ra settings <<<"$settings" && read -ra afterwards <<<"$afterwards"
    printf '%-34s' "$name"
    start=$seed
    for print in "${prints[@]}"; do
        right=0
        for ((seed = start; seed < start + shots; seed++)); do
            file=shot.pgm
            "$shoot" $seed "${settings[@]}" <"$print.png" >$file
            if ((${#afterwards[@]} > 0)); then convert $file "${afterwards[@]}" shot.jpg && file=shot.jpg; fi
            if reads "$print" $file; then right=$((right + 1)); fi
        done
        totals[$print]=$((${totals[$print]-0} + right))
        printf ' %9d' $right
    done
    echo
done
printf '%-34s' "all $((shots * ${#faults[@]}))"
for print in "${prints[@]}"; do printf ' %9d' "${totals[$print]}"; done
echo

((phone_shots > 0)) || exit $misread
full=0 shrunk=0 TIMEFORMAT='%3U %3S'
for ((seed = first_seed; seed < first_seed + phone_shots; seed++)); do
    "$shoot" $seed phone=4000 <cards.png |
        convert pgm:- -quality 90 -write full.jpg -scale 1600x1600 -quality 70 shrunk.jpg
    if { time reads cards full.jpg; } 2>>spent; then full=$((full + 1)); fi
    if reads cards shrunk.jpg; then shrunk=$((shrunk + 1)); fi
done
echo "The cards in $phone_shots fair photographs: $full read at 12 megapixels, $shrunk at 1,600 pixels."
awk '{ print $1 + $2 }' spent | sort -n | awk '{ t[NR] = $1 }
    END { printf "12 megapixels take %.2f s of processor time, and at most %.2f s.\n", t[int((NR + 1) / 2)], t[NR] }'
exit $misread
