#!/bin/sh
# Prints the time to open a note whose key is the last of 1 and of 1,000, as a Markdown table.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

export XDG_CONFIG_HOME="$work/one"
hstego me -o me.pub 2>/dev/null
cp -R one many
mkdir many/hstego/friends
for i in $(seq -w 1000); do
    hstego keygen | tee -a all.keys >last.key
    sed -n 's/^# public key: //p' last.key >"many/hstego/friends/f$i"
done 2>/dev/null
hstego friends add last many/hstego/friends/f1000
hstego encode -i last.key -r me.pub -m 'Meet at noon' -o sealed.txt
hstego encode -m 'Meet at noon' -o plain.txt
echo 'Meet at noon' | age -R many/hstego/friends/f1000 -o note.age

# The mean processor time, in milliseconds.
measure() {
    XDG_CONFIG_HOME="$work/$1" hyperfine -N --warmup 2 --runs 20 --export-csv times "$2" >/dev/null 2>&1
    awk -F, 'NR == 2 {printf "%.0f", ($5 + $6) * 1000}' times
}

echo '| Reading | ms, 1 key | ms, 1,000 keys |'
echo '| --- | --- | --- |'
for note in sealed plain; do
    echo "| a $note note | $(measure one "hstego decode $note.txt") |" \
        "$(measure many "hstego decode $note.txt") |"
done
echo "| the peer: \`age -d\` | $(measure one 'age -d -i last.key note.age') |" \
    "$(measure one 'age -d -i all.keys note.age') |"

# Notes between two strangers, each of which is tried with ten friends' keys.
cp -R one ten
cp many/hstego/friends/f000* ten/hstego/friends
for i in $(seq 1000); do
    echo "[12:01] Ann: note $i" && hstego encode -i last.key -r many/hstego/friends/f0500 -m "Note $i" -f word
done >chat.txt
XDG_CONFIG_HOME="$work/ten" /usr/bin/time -q -o spent -f '%U+%S s, %M KiB' hstego decode --json chat.txt \
    2>/dev/null >listed || true
echo "Listing $(grep -c '"cause":"locked"' listed) notes that are not ours, with ten friends: $(cat spent)"
