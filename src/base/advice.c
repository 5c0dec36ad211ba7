#include "base/advice.h"

#include <inttypes.h>
#include <string.h>

static const struct {
    const char *name, *words;
} causes[HS_CAUSES] = {
    [HS_CAUSE_OTHER] = {"other", NULL},
    [HS_CAUSE_CONFLICT] = {"conflict", NULL},
    [HS_CAUSE_NO_TOWERS] = {"no-towers", NULL},
    [HS_CAUSE_SEVERAL_NOTES] = {"several-notes", NULL},
    [HS_CAUSE_SEVERAL_PAGES] = {"several-pages", "name them with -o, or use -f pdf"},
    [HS_CAUSE_PICTURE_AS_TEXT] = {"picture-as-text", "give its pixels to hstego_add_pixels"},
    [HS_CAUSE_FOREIGN_SVG] = {"foreign-svg", "convert it first: rsvg-convert FILE.svg -o page.png"},
    [HS_CAUSE_NOT_SEALED] = {"not-sealed", NULL},
    [HS_CAUSE_WRONG_PASSPHRASE] = {"wrong-passphrase",
                                   "check the passphrase's capitals and spaces, and that the note "
                                   "was sealed with a passphrase and not with keys"},
    [HS_CAUSE_WRONG_KEYS] = {"wrong-keys",
                             "check that -i is the reader's key and --from the sender's, and that "
                             "the note was sealed with keys and not with a passphrase"},
    [HS_CAUSE_NOT_ANONYMOUS] = {"not-anonymous",
                                "check that -i is the reader's key; unless the note "
                                "is anonymous, give its sender with --from"},
    [HS_CAUSE_NO_KEY] = {"no-key",
                         "a public key begins with age1, and a secret one with AGE-SECRET-KEY-1"},
    [HS_CAUSE_BAD_SECRET_KEY] = {"bad-secret-key", "a secret key is AGE-SECRET-KEY-1 and 58 more "
                                                   "characters, as hstego keygen writes it"},
    [HS_CAUSE_SECRET_AS_PUBLIC] = {"secret-as-public", "never share a secret key; hstego keygen -y "
                                                       "prints its public one"},
    [HS_CAUSE_MAY_BE_PUZZLE] = {"may-be-puzzle", NULL},
    [HS_CAUSE_INCOMPLETE] = {"incomplete", NULL},
    [HS_CAUSE_UNCHECKED] = {"unchecked", NULL},
    [HS_CAUSE_COPIES] = {"copies", NULL},
    [HS_CAUSE_MARKED] = {"marked", NULL},
};

/* A remedy reads as `before`, the flag, its value and `after`. With ';' or ',' it joins the last
 * line. */
static const struct {
    const char *name, *flag, *before, *after;
} settings[HS_SETTINGS] = {
    [HS_SETTING_DISKS] = {"disks", "-n", "use ", ""},
    [HS_SETTING_CHECK] = {"check", "--check", "use ", ", which notices damage"},
    [HS_SETTING_COMPRESS] = {"compress", "--compress", "use ", ", which shortens the note"},
    [HS_SETTING_REPAIR] = {"repair", "--repair", "use ", ""},
    [HS_SETTING_TOWERS] = {"towers", "--towers", "", " would do"},
    [HS_SETTING_RAW] = {"raw", "--raw", "; ", " gives their bytes as they are"},
    [HS_SETTING_ALPHABET] = {"alphabet", "--alphabet", "if each tower is one character, use ", ""},
    [HS_SETTING_CHARACTERS] = {"characters", "--characters",
                               "if the puzzle has a legend, list it with ", ""},
    [HS_SETTING_ASK] = {"ask", "--ask", "if the puzzle asks for the moves left, use ", ""},
    [HS_SETTING_FORMAT] = {"format", "-f", "choose another format, such as ", ""},
    [HS_SETTING_COVER] = {"cover", "--cover", "use ", ""},
    [HS_SETTING_UNMARKED] = {"unmarked", "--unmarked", "use ", ""},
    [HS_SETTING_NOTE] = {"note", "--note", "choose one with ", ""},
    [HS_SETTING_JOIN] = {"join", "--join", ", or read them as one with ", ""},
    [HS_SETTING_PARTIAL] = {"partial", "--partial", "; for an unsealed note, decode ",
                            " prints what is left"},
    [HS_SETTING_PEGS] = {"pegs", "--pegs", "the pegs seem to be in another order: try ", ""},
    [HS_SETTING_KEY] = {"key", "a key", "if it is sealed, give ",
                        ": -p, --passphrase-file FILE, or -i KEYFILE --from SENDER"},
};

const char *hs_cause_name(hs_cause cause)
{
    return causes[cause].name;
}

const char *hs_setting_name(hs_setting_id setting)
{
    return settings[setting].name;
}

hstego_status hs_advise(hs_error *error, const char *format, ...)
{
    hs_advice *const advice = &error->advice;
    char line[sizeof advice->tips] = "";
    va_list arguments;

    va_start(arguments, format);
    hs_append_list(line, sizeof line, format, arguments);
    va_end(arguments);
    hs_append_line(advice->tips, sizeof advice->tips, line);
    hs_append_line(advice->words, sizeof advice->words, line);
    return error->status;
}

hstego_status hs_set_cause(hs_error *error, hs_cause cause)
{
    hs_advice *const advice = &error->advice;

    advice->cause = cause;
    if (causes[cause].words != NULL)
        hs_append_line(advice->words, sizeof advice->words, causes[cause].words);
    return error->status;
}

static void keep_remedy(hs_advice *advice, const hs_remedy *remedy)
{
    if (advice->remedy_count < HS_REMEDIES_MAX)
        advice->remedies[advice->remedy_count++] = *remedy;
}

static bool is_alternative(const hs_advice *advice, const hs_remedy *remedy)
{
    if (advice->remedy_count == 0 || remedy->leave_out)
        return false;
    const hs_remedy *const last = &advice->remedies[advice->remedy_count - 1];
    return last->setting == remedy->setting && !last->leave_out;
}

static bool joins_line(const char *before)
{
    return before[0] == ';' || before[0] == ',';
}

static void word_remedy(hs_advice *advice, const hs_remedy *remedy)
{
    const char *const flag = settings[remedy->setting].flag;
    const char *before = settings[remedy->setting].before;
    /* The value of --repair is optional, so it can't be a separate argument. */
    const char *const between = remedy->setting == HS_SETTING_REPAIR ? "=" : " ";
    char *const words = advice->words;

    if (remedy->leave_out)
        before = remedy->setting == HS_SETTING_KEY ? "to read it all the same, decode it without "
                                                   : "leave out ";
    /* The error lists the notes, so the words need not. */
    if (is_alternative(advice, remedy) && remedy->setting == HS_SETTING_NOTE) {
        words[strlen(words) - 1] = 'K';
        return;
    }
    if (is_alternative(advice, remedy))
        before = " or ";
    else if (joins_line(before) && words[0] == '\0')
        before += strlen("; ");
    else if (!joins_line(before) && words[0] != '\0')
        hs_append(words, sizeof advice->words, "\n");
    hs_append(words, sizeof advice->words, "%s%s%s%s%s", before, flag,
              remedy->value[0] != '\0' ? between : "", remedy->value,
              remedy->leave_out ? "" : settings[remedy->setting].after);
}

static hstego_status add_remedy(hs_error *error, const hs_remedy *remedy)
{
    word_remedy(&error->advice, remedy);
    keep_remedy(&error->advice, remedy);
    return error->status;
}

hstego_status hs_suggest(hs_error *error, hs_setting_id setting, const char *value)
{
    hs_remedy remedy = {.setting = setting};

    hs_append(remedy.value, sizeof remedy.value, "%s", value);
    return add_remedy(error, &remedy);
}

hstego_status hs_suggest_number(hs_error *error, hs_setting_id setting, uint64_t value)
{
    hs_remedy remedy = {.setting = setting};

    hs_append(remedy.value, sizeof remedy.value, "%" PRIu64, value);
    return add_remedy(error, &remedy);
}

hstego_status hs_suggest_leaving_out(hs_error *error, hs_setting_id setting)
{
    return add_remedy(error, &(hs_remedy){.setting = setting, .leave_out = true});
}

hstego_status hs_add_advice(hs_error *error, const hs_advice *advice)
{
    hs_advice *const own = &error->advice;

    own->cause = advice->cause;
    for (size_t i = 0; i < advice->remedy_count; i++)
        keep_remedy(own, &advice->remedies[i]);
    hs_append_line(own->tips, sizeof own->tips, advice->tips);
    hs_append_line(own->words, sizeof own->words, advice->words);
    return error->status;
}

hstego_status hs_fail_conflict(hs_error *error, hs_setting_id one, hs_setting_id other)
{
    hs_error_clear(error);
    error->status = HSTEGO_MISUSE;
    hs_append(error->text, sizeof error->text, "%s can't be combined with %s", settings[one].flag,
              settings[other].flag);
    keep_remedy(&error->advice, &(hs_remedy){.setting = one, .leave_out = true});
    keep_remedy(&error->advice, &(hs_remedy){.setting = other, .leave_out = true});
    return hs_set_cause(error, HS_CAUSE_CONFLICT);
}
