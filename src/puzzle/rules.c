#include "puzzle/rules.h"

#include <inttypes.h>

#include "base/bits.h"

const char *hs_question_text(hs_language language, hs_question question)
{
    if (question == HS_ASK_LEFT)
        return hs_translate(language,
                            "A move takes the top disk of any peg to another, never onto a smaller "
                            "disk.\nFrom each position, find the fewest moves that bring all "
                            "disks to peg C.");
    return hs_translate(language,
                        "A move takes the top disk of any peg to another, never onto a smaller "
                        "disk.\nAll disks start on peg A and must end on peg C, in the fewest "
                        "moves possible.\nEach position comes up on the way. How many moves have "
                        "been made so far?");
}

const char *hs_notation_text(hs_language language, hstego_format format)
{
    switch (format) {
    case HSTEGO_RODS:
        return hs_translate(language, "The brackets are the pegs A, B and C, each with its disks "
                                      "from the bottom up.");
    case HSTEGO_PEGS:
        return hs_translate(language, "Each peg is followed by its disks from the bottom up, or by "
                                      "a dash for none. Spaces part them only if there are more "
                                      "than nine.");
    case HSTEGO_WORD:
        return hs_translate(language, "The letters give the peg of each disk, from the largest "
                                      "disk to the smallest.");
    case HSTEGO_JSON:
        return hs_translate(language, "It is JSON: a position has an array for each of the pegs A, "
                                      "B and C, with its disks from the bottom up.");
    default:
        return hs_translate(language, "The pegs are A, B and C from the left.");
    }
}

const char *hs_values_text(hs_language language)
{
    return hs_translate(language,
                        "You need not play the game. Disk 1, the smallest, is worth 1, disk 2 is "
                        "worth 2, disk 3 is worth 4, and so on, doubling each time.");
}

const char *hs_method_text(hs_language language, hs_question question)
{
    if (question == HS_ASK_LEFT)
        return hs_translate(
            language, "Give each disk a yes or a no, from the largest to the smallest. The "
                      "largest has peg C as its target. A disk on its target gets a no, and the "
                      "next disk has the same target. Any other disk gets a yes, and the next "
                      "disk's target is the peg left over: neither where this disk is, nor its "
                      "target. Add up what the disks with a yes are worth.");
    return hs_translate(
        language, "Give each disk a yes or a no, from the largest to the smallest. The largest "
                  "gets a yes if it is on peg C, and otherwise a no. Each next disk gets the same "
                  "answer as the one before if they share a peg, and the opposite answer if they "
                  "do not. Add up what the disks with a yes are worth.");
}

/* A disk's peg is held against another: its goal, or where the disk before it is. */
typedef struct step {
    uint32_t disk;
    uint8_t peg, other;
    uint32_t worth; /* 0 unless it is added */
} step;

static hstego_status write_place(const hs_working *working, step now, const hs_sink *out,
                                 hs_error *error)
{
    const hs_language language = working->language;
    const unsigned disk = now.disk;
    const char peg = hs_peg_name(now.peg);

    if (working->question == HS_ASK_LEFT)
        return hs_print(out, error, hs_translate(language, "Disk %u is on %c and its target is %c"),
                        disk, peg, hs_peg_name(now.other));
    if (disk == working->disks)
        return hs_print(out, error, hs_translate(language, "Disk %u, the largest, is on %c"), disk,
                        peg);
    return hs_print(out, error,
                    now.peg == now.other ? hs_translate(language, "Disk %u is on %c, the same peg")
                                         : hs_translate(language, "Disk %u is on %c, another peg"),
                    disk, peg);
}

static hstego_status write_step(const hs_working *working, step now, const hs_sink *out,
                                hs_error *error)
{
    static const char *const circled[] = {"", "①", "②", "③", "④"};
    const hs_language language = working->language;

    if (working->wordless)
        return hs_print(out, error, "%s  %c %s %c  →  %" PRIu32, circled[now.disk],
                        hs_peg_name(now.peg), now.peg == now.other ? "=" : "≠",
                        hs_peg_name(now.other), now.worth);
    HS_TRY(write_place(working, now, out, error));
    if (now.worth == 0)
        return hs_write_string(out, hs_translate(language, ": no."), error);
    HS_TRY(hs_print(out, error, hs_translate(language, ": yes, add %u."), (unsigned)now.worth));
    if (working->question == HS_ASK_PLAYED || now.disk == 1)
        return HSTEGO_OK;
    return hs_print(out, error, hs_translate(language, " Peg %c is left over."),
                    hs_peg_name(hs_third_peg(now.peg, now.other)));
}

static hstego_status write_sum(const hs_working *working, uint32_t moves, const hs_sink *out,
                               hs_error *error)
{
    const bool has_terms = (moves & (moves - 1)) != 0;
    char sum[32 * sizeof "1000000 + "] = "";

    for (uint32_t disk = working->disks; disk > 0 && has_terms; disk--) {
        const uint32_t worth = UINT32_C(1) << (disk - 1);

        if (moves & worth)
            hs_append(sum, sizeof sum, "%" PRIu32 " %c ", worth, moves & (worth - 1) ? '+' : '=');
    }
    hs_append(sum, sizeof sum, "%" PRIu32, moves);
    return hs_print(out, error,
                    working->wordless
                        ? "\n%s"
                        : hs_translate_plural(working->language, "\nThat makes %s move.",
                                              "\nThat makes %s moves.", moves),
                    sum);
}

uint32_t hs_working_moves(const hs_working *working)
{
    uint8_t bits[sizeof(uint32_t)] = {0};

    if (working->question == HS_ASK_LEFT)
        hs_position_to_moves_left(working->pegs, working->disks, bits, 0);
    else
        (void)hs_position_to_count(working->pegs, working->disks, bits, 0);
    return (uint32_t)hs_get_bits(bits, 0, working->disks);
}

hstego_status hs_write_working(const hs_working *working, uint32_t steps, const hs_sink *out,
                               hs_error *error)
{
    const uint32_t moves = hs_working_moves(working);
    uint8_t other = HS_PEG_C;

    for (uint32_t i = 0; i < steps && i < working->disks; i++) {
        const uint32_t disk = working->disks - i;
        const step now = {disk, working->pegs[i], other, moves & UINT32_C(1) << (disk - 1)};

        HS_TRY(hs_write_string(out, i == 0 ? "" : "\n", error));
        HS_TRY(write_step(working, now, out, error));
        if (working->question == HS_ASK_PLAYED)
            other = now.peg;
        else if (now.worth > 0)
            other = hs_third_peg(now.peg, other);
    }
    return steps < working->disks ? HSTEGO_OK : write_sum(working, moves, out, error);
}
