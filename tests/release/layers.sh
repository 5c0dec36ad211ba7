#!/bin/sh
# The rules for what may include what, which docs/architecture.md gives.
# shellcheck source=tests/release/common.sh
. tests/release/common.sh

# Prints "FOLDER FOLDER" for each include, or else the includes that break a rule.
# shellcheck disable=SC2016 # awk expands these
includes=$(find src -name node_modules -prune -o -name '*.[ch]' -print | sort | xargs awk '
    BEGIN {
        may_use["base"] = ""
        may_use["hanoi"] = "base"
        may_use["sheet"] = may_use["note"] = "base hanoi"
        may_use["text"] = may_use["picture"] = "base hanoi sheet"
        may_use["puzzle"] = "base hanoi sheet note"
        may_use["choose"] = "base hanoi note"
        may_use["api"] = "base hanoi sheet note text picture puzzle choose"
        may_use["files"] = "base hanoi picture"
        may_use["cli"] = may_use["api"] " api files"
        may_use["web"] = may_use["api"] " api"
    }
    function refuse(why) {
        printf "%s:%d: %s\n", FILENAME, FNR, why >"/dev/stderr"
        failed = 1
    }
    function folder_of(path) {
        sub(/^src\//, "", path)
        sub(/\/[^\/]*$/, "", path)
        return path
    }
    FNR == 1 {
        split(FILENAME, path, "/")
        home = path[2]
        if (!(home in may_use))
            refuse(home " has no place in the order of the folders")
    }
    /^[ \t]*#[ \t]*include[ \t]*["<].*\// {
        split($0, quoted, /["<>]/)
        split(quoted[2], path, "/")
        if (quoted[2] ~ /\.\.\//)
            refuse("name headers from the top of src/")
        else if (!(path[1] in may_use))
            next
        else if (path[1] != home && !index(" " may_use[home] " ", " " path[1] " "))
            refuse(home " may not use " path[1])
        else if (quoted[2] == "api/handle.h" && home != "api")
            refuse("only api/ sees the fields of a handle")
        print folder_of(FILENAME), folder_of(quoted[2])
    }
    END { exit failed }') || fail "the folders are out of order"
echo "$includes" | tsort >/dev/null || fail "those folders include each other"
pass "each folder uses only those above it, and no two include each other"

# A file is a source with its header. It depends on those that it includes, and on those it calls.
# shellcheck disable=SC2016 # awk expands these
{
    find src -name node_modules -prune -o -name '*.[ch]' -print0 | xargs -0 awk -F'"' '
        /^#include ".*\// { file = FILENAME; gsub(/^src\/|\.[ch]$/, "", file); sub(/\.h$/, "", $2); print file, $2 }'
    # shellcheck disable=SC2086 # a list of files
    nm -gA $OBJECTS | awk '
        { file = $1; sub(/^.*obj\/src\//, "", file); sub(/\.o:.*/, "", file) }
        $(NF - 1) == "U" { uses[file " " $NF] }
        $(NF - 1) != "U" { home[$NF] = file }
        END { for (use in uses) { split(use, part, " "); if (part[2] in home) print part[1], home[part[2]] } }'
} | tsort >/dev/null || fail "those files include or call each other in a circle"
pass "no files include or call each other in a circle"
