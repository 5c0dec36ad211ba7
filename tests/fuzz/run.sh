#!/bin/sh
# Usage: run.sh FOLDER CORPUS FLAGS NAME... Runs the fuzzers in FOLDER, one after another.
set -eu
folder=$1 corpus=$1/$2 flags=$3
shift 3

for name; do
    log=$folder/$name.log
    mkdir -p "$corpus/$name" "$folder/seeds/$name"
    extras=
    [ ! -d "tests/fuzz/seeds/$name" ] || extras=tests/fuzz/seeds/$name
    [ ! -f "tests/fuzz/$name.dict" ] || extras="$extras -dict=tests/fuzz/$name.dict"

    # shellcheck disable=SC2086 # the lists are meant to be split
    if ! "$folder/fuzz_$name" $flags -timeout=60 -artifact_prefix="$folder/$name-" \
        "$corpus/$name" "$folder/seeds/$name" $extras 2>"$log"; then
        grep -v '^#[0-9]*[[:space:]][A-Za-z]' "$log" | tail -n 80 >&2
        exit 1
    fi
    echo "ok: fuzz_$name: $(grep '^Done' "$log"), $(grep -o 'cov: [0-9]*' "$log" | tail -n 1)"
done
