#include "cli/usage/flags.h"

#include <stddef.h>

#define FLAG(flag, letter, name, value, help) [HS_FLAG_##flag] = {name, value, help, letter, false}

const hs_flag_spec hs_flag_specs[HS_FLAGS] = {
    FLAG(MESSAGE, 'm', "message", "TEXT", "the message, in place of a file"),
    FLAG(DISKS, 'n', "disks", "N", "disks in a tower; 8 unless given"),
    FLAG(CHECK, 0, "check", NULL, "add a check, so that any change is noticed"),
    FLAG(COMPRESS, 0, "compress", NULL, "shorten the message first, as sealing does"),
    FLAG(NO_COMPRESS, 0, "no-compress", NULL, "seal the message as it is"),
    [HS_FLAG_REPAIR] = {"repair", "N", "let any N towers be wrong or lost; 4 unless given", 0,
                        true},
    FLAG(TOWERS, 0, "towers", "T", "make exactly T towers"),
    FLAG(RAW, 0, "raw", NULL, "bytes are move counts, with nothing added"),
    FLAG(ALPHABET, 0, "alphabet", "NAME", "a character a tower: digits, letters, alnum, ascii"),
    FLAG(NOTE, 0, "note", "K", "read the K-th of several notes"),
    FLAG(JOIN, 0, "join", NULL, "read several notes as one"),
    FLAG(PARTIAL, 0, "partial", NULL, "print what a damaged bare note still holds"),
    FLAG(PEGS, 0, "pegs", "ORDER", "the order of the input's pegs, such as CBA"),
    FLAG(START, 0, "start", "POSITION", "begin at any legal position"),
    FLAG(SKIP, 0, "skip", "K", "leave out the first K moves"),
    FLAG(LIMIT, 0, "limit", "M", "stop after M moves"),
    FLAG(MOVE_COUNT, 0, "count", NULL, "print only the number of moves"),
    FLAG(DISK, 0, "disk", "D", "the disk; 1 is the smallest"),
    FLAG(NTH, 0, "nth", "M", "which of its moves, from 1"),
    FLAG(AT, 0, "at", "SECONDS", "seconds since 1970, in place of now"),
    FLAG(PASSPHRASE, 'p', "passphrase", NULL, "ask for a passphrase on the terminal"),
    FLAG(PASSPHRASE_FILE, 0, "passphrase-file", "FILE", "take it from the file's first line"),
    FLAG(IDENTITY, 'i', "identity", "KEYFILE", "your own secret key"),
    FLAG(RECIPIENT, 'r', "recipient", "KEY", "the reader's public key, or its file"),
    FLAG(FROM, 0, "from", "KEY", "the sender's public key, or its file"),
    FLAG(PUBLIC, 'y', "public", NULL, "print the public key of KEYFILE"),
    FLAG(FORMAT, 'f', "format", "FORMAT", "rods, pegs, word, json, art, svg, png or pdf"),
    FLAG(NUMBERED, 0, "numbered", NULL, "number the towers"),
    FLAG(SHEET, 0, "sheet", NULL, "write a worksheet"),
    FLAG(TITLE, 0, "title", "TEXT", "a heading above the towers"),
    FLAG(ANSWERS, 0, "answers", "FILE", "also write the towers with their answers"),
    FLAG(PAPER, 0, "paper", "SIZE", "a4 or letter; a4 unless given"),
    FLAG(OUTPUT, 'o', "output", "FILE", "write to FILE, and only on success"),
    FLAG(HELP, 'h', "help", NULL, "show this help"),
};
