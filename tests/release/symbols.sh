#!/bin/sh
# What the libraries give, what they take, and how they are hardened.
# shellcheck source=tests/release/common.sh
. tests/release/common.sh

shared=$BUILD/libhstego.so
static=$BUILD/libhstego.a

nm -D --defined-only --with-symbol-versions "$shared" | awk '$2 != "A" {print $3}' >"$work/exported"
diff tests/frozen/symbols.txt "$work/exported" ||
    fail "symbols may be added to tests/frozen/symbols.txt, but never changed or removed"
same "the functions of the header" \
    "$(sed -n 's/^HSTEGO_API .*\(hstego_[a-z_]*\)(.*/\1/p' include/hstego.h | sort)" \
    "$(sed 's/@.*//' "$work/exported" | sort)"
readelf -d "$shared" | grep -q 'SONAME.*\[libhstego\.so\.1\]' || fail "the soname has changed"
pass "the shared library exports the frozen symbols and no others"

same "names without a prefix" \
    "$(nm -g --defined-only "$static" | awk 'NF == 3 && $3 !~ /^(hs_|hstego_|__x86\.)/')" ""
same "mutable globals" "$(objdump -t "$static" | grep -E ' O (\.t?(data|bss)|\*COM\*)' |
    grep -v '\.data\.rel\.ro')" ""
same "calls that print or exit" "$(nm -uA "$static" |
    grep -E ' U (__)?(std(out|err)|v?[fd]?printf|f?puts|perror|write|_?exit|abort|assert_fail)(_chk)?$')" ""
same "allocations outside base/memory.c" "$(nm -uA "$static" | grep -v ':memory\.o:' |
    grep -E ' U ((m|c|re|aligned_)alloc|strn?dup)$')" ""
pass "the static library keeps to its prefixes, has no mutable globals, and never prints or exits"

for file in "$shared" "$BUILD/hstego"; do
    readelf -W --file-header --segments --dynamic --dyn-syms "$file" >"$work/elf"
    for mark in 'Type: *DYN' GNU_RELRO BIND_NOW 'GNU_STACK.* RW ' __stack_chk_fail; do
        grep -q "$mark" "$work/elf" || fail "$file lacks $mark"
    done
done
pass "the program and the shared library are hardened"
