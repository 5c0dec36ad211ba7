#!/bin/sh
# The manual pages are well formed. tests/unit/test_manual.c checks what they say.
# shellcheck source=tests/release/common.sh
. tests/release/common.sh

# Left out: pages that this machine lacks, and a date that its clock has not reached.
same "mandoc -Tlint" "$(mandoc -Tlint docs/hstego.1 docs/hstego.3 2>&1 |
    grep -v -e 'referenced manual not found' -e 'date in the future' -e 'outdated mandoc.db')" ""
pass "the manual pages are clean"
