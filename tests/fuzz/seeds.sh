#!/bin/sh
# Usage: seeds.sh PROGRAM FOLDER. Makes valid inputs for the fuzzers to start from.
set -eu
program=$1 seeds=$2
message='Meet at noon'

rm -rf "$seeds"
mkdir -p "$seeds/text" "$seeds/svg" "$seeds/keys" "$seeds/note" "$seeds/expand"

cp tests/inputs/*.txt "$seeds/text"
for format in rods pegs word json art; do
    "$program" encode -m "$message" -n 11 --repair=1 -f $format -o "$seeds/text/$format"
done

"$program" encode -m Hi -f svg -o "$seeds/svg/plain"
"$program" encode -m Hi -n 5 --sheet --title 'A & B' -f svg -o "$seeds/svg/sheet"

# The keys of fuzz.h.
grep -o 'AGE-SECRET-KEY-1[A-Z0-9]*' tests/fuzz/fuzz.h >"$seeds/keys/secret"
"$program" keygen -y "$seeds/keys/secret" -o "$seeds/keys/public"
sed 's/.*/# a comment\r\n  & \r/' "$seeds/keys/secret" >"$seeds/keys/file"

# fuzz_note.c explains the first four bytes.
for choices in 000 001 002 004 010 014 020 040 100; do
    for repair in 0 3; do
        # shellcheck disable=SC2059 # the octal escapes are made here
        printf "\\$choices\\007\\$repair\\001\\003\\001%s" "$message" >"$seeds/note/$choices-$repair"
    done
done

printf %s "$message" >"$seeds/expand/text"
