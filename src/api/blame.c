#include "api/blame.h"

#include <inttypes.h>
#include <string.h>

#include "api/handle.h"
#include "base/bits.h"
#include "base/memory.h"
#include "note/alphabet.h"
#include "note/kind.h"

enum { ORDERS = 6 };
/* Puzzles have such towers, and a short one spells text often enough by chance. */
enum { PUZZLE_MIN_DISKS = 3, PUZZLE_MAX_DISKS = 7, PUZZLE_MAX_TOWERS = 64 };

/* The usual order is first. Each is paired with its mirror, in which the same towers are sound. */
static const hs_peg_order orders[ORDERS] = {{{0, 1, 2}}, {{2, 1, 0}}, {{0, 2, 1}},
                                            {{2, 0, 1}}, {{1, 0, 2}}, {{1, 2, 0}}};

typedef struct trial {
    size_t sound;
    bool is_note;
} trial;

static trial try_order(const hs_diagnostics *seen, hs_peg_order order)
{
    const size_t size = hs_min(seen->sample.size, HS_SAMPLE_PEGS);
    const uint32_t disks = (uint32_t)hs_min(seen->disks, size);
    uint8_t pegs[HS_SAMPLE_PEGS];
    uint8_t count[HS_SAMPLE_PEGS / 8] = {0};
    uint8_t bytes[HS_SAMPLE_PEGS / 8];
    trial result = {0};
    size_t at = 0;

    /* What stays damaged is taken for a letter, so that one slip does not hide a text. */
    memset(bytes, 'e', sizeof bytes);
    for (; disks > 0 && at + disks <= size; at += disks) {
        if (seen->sample.bytes[at] == HS_PEGS)
            continue;
        memcpy(pegs, seen->sample.bytes + at, disks);
        hs_position_reorder(pegs, disks, order);
        if (hs_position_to_count(pegs, disks, count, 0) == 0) {
            hs_copy_bits(bytes, at, count, 0, disks);
            result.sound++;
        }
    }
    result.is_note = result.sound * disks * 2 > at && hs_begins_like_note((hs_span){bytes, at / 8});
    return result;
}

/* The order that makes the most towers sound, and a note of them if it can. 0 if none is better. */
static size_t best_order(const hs_diagnostics *seen, bool *is_note)
{
    trial best = try_order(seen, orders[0]);
    size_t found = 0;

    for (size_t i = 1; i < ORDERS; i++) {
        const trial next = try_order(seen, orders[i]);

        if (next.sound > best.sound ||
            (next.sound == best.sound && next.is_note && !best.is_note)) {
            best = next;
            found = i;
        }
    }
    *is_note = best.is_note;
    return best.sound * seen->disks * 2 > hs_min(seen->sample.size, HS_SAMPLE_PEGS) ? found : 0;
}

bool hs_other_order_fits(const hs_diagnostics *seen)
{
    bool is_note = false;

    return best_order(seen, &is_note) != 0 && is_note;
}

/* The argument for --pegs: the sample has been through the order that was given already. */
static void name_order(const hs_diagnostics *seen, size_t index, char name[HS_PEGS + 1])
{
    for (size_t i = 0; i < HS_PEGS; i++)
        name[i] = hs_peg_name(orders[index].peg[seen->handle->read_options.order.peg[i]]);
    name[HS_PEGS] = '\0';
}

static bool advise_on_order(const hs_diagnostics *seen, hs_error *error)
{
    bool is_note = false;
    const size_t found = best_order(seen, &is_note);
    char name[HS_PEGS + 1];
    char mirror[HS_PEGS + 1];

    if (found == 0)
        return false;
    name_order(seen, found, name);
    name_order(seen, found ^ 1, mirror);
    hs_suggest(error, HS_SETTING_PEGS, name);
    if (!is_note)
        hs_suggest(error, HS_SETTING_PEGS, mirror);
    return true;
}

static hstego_alphabet fitting_alphabet(const hs_diagnostics *seen)
{
    const hstego_alphabet alphabet = hs_alphabet_of_disks(seen->disks);
    const bool fits = seen->flaws == 0 && seen->last_disks == seen->disks;
    const hs_alphabet *const given = &seen->handle->alphabet;

    return fits && given->own == NULL && alphabet != given->built_in ? alphabet
                                                                     : HSTEGO_NO_ALPHABET;
}

/* A slip puts a tower or two off the shortest game. A puzzle about moves left puts most there. */
static bool asks_for_moves_left(const hs_diagnostics *seen)
{
    const hs_buffer *const sample = &seen->sample;

    if (sample->size == 0 || (seen->handle->alphabet.size == 0 && seen->disks > PUZZLE_MAX_DISKS))
        return false;
    return 2 * seen->flaws >= seen->count && !memchr(sample->bytes, HS_PEGS, sample->size);
}

bool hs_advise_on_reading(const hs_diagnostics *seen, hs_error *error)
{
    const hstego_alphabet alphabet = fitting_alphabet(seen);

    if (alphabet != HSTEGO_NO_ALPHABET)
        hs_suggest(error, HS_SETTING_ALPHABET, hs_alphabet_name(alphabet));
    if (seen->handle->question == HS_ASK_LEFT)
        return alphabet != HSTEGO_NO_ALPHABET;
    if (asks_for_moves_left(seen) && !hs_other_order_fits(seen)) {
        hs_set_cause(error, HS_CAUSE_MAY_BE_PUZZLE);
        hs_suggest(error, HS_SETTING_ASK, "left");
        advise_on_order(seen, error);
        return true;
    }
    return advise_on_order(seen, error) || alphabet != HSTEGO_NO_ALPHABET;
}

static bool has_looks_of_puzzle(const hs_diagnostics *seen)
{
    return seen->disks >= PUZZLE_MIN_DISKS && seen->disks <= PUZZLE_MAX_DISKS &&
           seen->last_disks == seen->disks && seen->flaws == 0;
}

hstego_status hs_refuse_puzzle(const hs_diagnostics *seen, hs_error *error)
{
    const hstego_alphabet alphabet = hs_alphabet_of_disks(seen->disks);

    if (!has_looks_of_puzzle(seen) || seen->count > PUZZLE_MAX_TOWERS)
        return HSTEGO_OK;
    hs_fail_at(error, HSTEGO_AMBIGUOUS, &(hs_place){.source = seen->last_place.source},
               "these towers have no check, and may well be a puzzle");
    hs_set_cause(error, HS_CAUSE_MAY_BE_PUZZLE);
    hs_suggest(error, HS_SETTING_ALPHABET,
               alphabet != HSTEGO_NO_ALPHABET ? hs_alphabet_name(alphabet) : "");
    hs_suggest(error, HS_SETTING_CHARACTERS, "");
    return hs_suggest(error, HS_SETTING_RAW, "");
}

hstego_status hs_blame(const hs_diagnostics *seen, bool mended, hs_error *error)
{
    if (mended)
        return hs_name_source(error, seen->last_place.source);

    const hs_error verdict = *error;
    /* A fault of the whole note has a line only where its last tower stands out. */
    const bool last_is_odd = seen->last_disks != seen->disks && verdict.status == HSTEGO_DAMAGED;
    const hs_place place =
        last_is_odd ? seen->last_place : (hs_place){.source = seen->last_place.source};

    *error = seen->listed;
    error->status = verdict.status == HSTEGO_OK ? HSTEGO_DAMAGED : verdict.status;
    if (seen->flaws > HS_FLAWS_LISTED)
        hs_error_add(error, NULL, "and %" PRIu64 " more", seen->flaws - HS_FLAWS_LISTED);
    if (verdict.text[0] != '\0')
        hs_error_add(error, &place, "%s", verdict.text);
    if (last_is_odd && error->tower == 0)
        error->tower = seen->count;

    const bool explained = hs_advise_on_reading(seen, error);
    if (seen->handle->alphabet.size == 0 && has_looks_of_puzzle(seen) &&
        verdict.status == HSTEGO_DAMAGED) {
        hs_suggest(error, HS_SETTING_CHARACTERS, "");
        hs_suggest(error, HS_SETTING_RAW, "");
        hs_set_cause(error, HS_CAUSE_MAY_BE_PUZZLE);
    } else if (!explained || verdict.status != HSTEGO_DAMAGED)
        hs_add_advice(error, &verdict.advice);
    if (seen->flaws > 0 && error->advice.words[0] == '\0') {
        hs_advise(error, "compare with the original");
        hs_suggest(error, HS_SETTING_PARTIAL, "");
    }
    return error->status;
}
