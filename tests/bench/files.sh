#!/usr/bin/env bash
# Prints the tables on files in docs/performance.md. `make bench-files` runs it.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# milliseconds RUNS COMMAND: the mean processor time, children included.
milliseconds() {
    hyperfine --shell=none --warmup 1 --runs "$1" --export-csv times.csv "$2" >/dev/null 2>&1
    awk -F, 'NR == 2 { printf "%.*f", $5 + $6 < 0.02, ($5 + $6) * 1000 }' times.csv
}

# reads WHAT FILE PEER
reads() {
    [ "$(/usr/bin/time -o peak -f %M hstego decode "$2")" = 'Meet at noon' ]
    echo "| $1 | $(milliseconds 5 "hstego decode $2") | $(($(cat peak) / 1024)) | \`${3%% *}\` |" \
        "$(milliseconds 5 "$3") |"
}

# refuses WHAT COMMAND: the command's output is piped in.
refuses() {
    { sh -c "$2" || true; } 2>/dev/null |
        (ulimit -v 262144; /usr/bin/time -o cost -f '%U %S %M' hstego decode 2>error || true)
    grep -q 'past the limit' error
    tail -n 1 cost | awk -v what="$1" '{ printf "| %s | %.2f | %d |\n", what, $1 + $2, $3 / 1024 }'
}

hstego encode -m 'Meet at noon' -o note.png
hstego encode -m 'Meet at noon' -o note.pdf
convert note.png -resize 2800x -background gray -gravity center -extent 3000x4000 \
    -seed 1 -attenuate 0.4 +noise gaussian -depth 8 photo.ppm
convert photo.ppm -sampling-factor 2x2 -quality 90 photo.jpg
convert photo.jpg -interlace plane progressive.jpg
heif-enc -p preset=ultrafast photo.jpg -o photo.heic >/dev/null 2>&1

echo '| File | ms | MiB | Peer, which only decodes | ms |'
echo '| --- | ---: | ---: | --- | ---: |'
reads '12-megapixel JPEG' photo.jpg 'convert photo.jpg null:'
reads 'the same, progressive' progressive.jpg 'convert progressive.jpg null:'
reads 'the same as HEIC' photo.heic 'heif-convert photo.heic out.y4m'
reads 'a page of PDF' note.pdf 'pdftoppm -gray -scale-to 2970 note.pdf'

echo Hi >message
echo
echo '| Command | ms |'
echo '| --- | ---: |'
echo "| \`hstego encode -m Hi\` | $(milliseconds 300 'hstego encode -m Hi') |"
echo "| the same with \`PICTURES=no\` | $(milliseconds 300 'hstego-without-libraries encode -m Hi') |"
echo "| \`age -r KEY\` | $(milliseconds 300 "age -r $(age-keygen 2>/dev/null | age-keygen -y) message") |"

mixed='echo "Content-Type: multipart/mixed; boundary=b"; echo'
echo
echo '| Past a limit, with 256 MiB of address space | s | MiB |'
echo '| --- | ---: | ---: |'
refuses 'an endless JPEG' 'cat photo.jpg /dev/zero'
refuses 'an endless gzip' 'head -c 1M /dev/zero | gzip >one; yes one | head -n 2000 | xargs cat'
refuses 'a tar of 20,000 files' 'yes message | head -n 20000 | tar -cT -'
refuses 'a mail of 19,000 parts' "$mixed; seq -f '--b\\n\\n%g' 19000 | sed 's/\\\\n/\\n/g'"
