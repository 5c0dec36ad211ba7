# Turns .po files into the tables of language.c. Their strings and their rule for plurals are C
# already, so they are only put in place.

FNR == 1 {
    end_entry()
    code = FILENAME
    gsub(/.*\/|\.po$/, "", code)
    codes[++count] = code
}

{ sub(/\r$/, "") }

/^msgid / { end_entry(); part = "english" }
/^msgid_plural / { part = "" }
/^msgstr/ { part = "forms"; forms = forms (forms == "" ? "" : ",") }

/^(msg|")/ {
    string = substr($0, index($0, "\""))
    if (part == "english")
        english = english " " string
    else if (part == "forms")
        forms = forms " " string
}

# The entry without English is the file's header.
function end_entry() {
    if (english == " \"\"") {
        gsub(/" "/, "", forms)
        sub(/.*plural=/, "", forms)
        sub(/[;\\].*/, "", forms)
        rules[count] = forms
    } else if (forms ~ /[^", ]/) {
        entries[count] = entries[count] "    {" english ", {" forms "}},\n"
    }
    english = forms = ""
}

END {
    end_entry()
    codes[0] = "en"
    rules[0] = "n != 1"
    for (i = 0; i <= count; i++) {
        printf "static size_t form_%d(uint64_t n)\n{\n    (void)n;\n    return %s;\n}\n", i, rules[i]
        printf "static const translation translations_%d[] = {\n%s    {0}};\n", i, entries[i]
    }
    print "static const catalogue catalogues[] = {"
    for (i = 0; i <= count; i++)
        printf "    {\"%s\", form_%d, translations_%d},\n", codes[i], i, i
    print "};"
}
