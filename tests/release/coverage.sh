#!/bin/sh
# Usage: coverage.sh BUILD LEAST SOURCE... Sums up the counts that the tests left in BUILD.
set -eu
export LC_ALL=C
build=$1 least=$2
shift 2

for source; do
    echo "$build/obj/${source%.c}.o"
done | xargs "${GCOV:-gcov}" --stdout 2>"$build/gcov.log" |
    awk -F: -v least="$least" -v list="$build/unrun.txt" '
    $3 == "Source" {
        file = $4
        split(file, path, "/")
    }
    file ~ /^src\// && $1 !~ /-$/ {
        folder[file ":" ($2 + 0)] = path[2]
        run[file ":" ($2 + 0)] += $1 !~ /#/
    }
    END {
        sorted = "sort -t: -k1,1 -k2,2n >" list
        printf "" | sorted
        for (line in folder) {
            lines[folder[line]]++
            covered[folder[line]] += run[line] > 0
            if (!run[line])
                print line | sorted
        }
        for (name in lines) {
            printf "%-8s %5.1f%% of %5d lines\n", name, 100 * covered[name] / lines[name],
                lines[name] | "sort"
            all += lines[name]
            all_covered += covered[name]
        }
        close("sort")
        share = all ? 100 * all_covered / all : 0
        printf "%-8s %5.1f%% of %5d lines; those not run are in %s\n", "library", share, all, list
        if (share < least) {
            print "That is under the target of " least "%."
            exit 1
        }
    }'
