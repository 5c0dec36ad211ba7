/*
 * The note layers, through the public header. An input is four bytes (choices, disks, repair and a
 * number of slips), two bytes for each slip (which tower, and how), and a message.
 *
 * The message is encoded, the slips are made, and the towers are decoded. A note with no more slips
 * than its repair must come back, and any other must come back right or not at all.
 */
#include <sodium.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz/fuzz.h"
#include "note/bare.h"
#include "note/packed.h"
#include "note/repair_format.h"
#include "note/sealed.h"

enum {
    ANY_NOTE = 1 << 0, /* the message is taken for a note as it is */
    COMPRESSED = 1 << 2,
    KEYED = 1 << 3,
    PARTIAL = 1 << 4,
    NUMBERED = 1 << 5,
    ANY_BODY = 1 << 6 /* the message is a type and a body, and gets a true check or seal */
};
enum { HEAD_SIZE = 4, DISKS_MAX = 72, REPAIR_MAX = 7, SLIPS_MAX = 7, HEADER_PARITY = 8 };

typedef struct trial {
    unsigned choices;
    uint32_t disks, repair;
    size_t slips;
    const uint8_t *slip;
    hs_span message;
    size_t header_cost; /* the most parity that the slips can take from a repaired note's header */
} trial;

/* A fixed salt, so that a finding can be repeated. */
static void fill_predictably(void *bytes, size_t size)
{
    memset(bytes, 0xA7, size);
}

static hstego *new_handle(bool keyed)
{
    hstego *const handle = hstego_new();

    if (keyed)
        REQUIRE(hstego_set_keys(handle, COUNTING_SECRET, COUNTING_PUBLIC) == HSTEGO_OK);
    return handle;
}

static hstego_status seal_any_body(uint8_t type, hs_span body, hs_sink note, hs_error *error)
{
    hs_keyring key = {0};
    hs_seal seal = {0};

    HS_TRY(hs_keyring_set_pair(&key, COUNTING_SECRET, COUNTING_PUBLIC, error));
    HS_TRY(hs_seal_begin(&seal, &key, type, note, error));
    HS_TRY(hs_seal_add(&seal, body, error));
    HS_TRY(hs_seal_end(&seal, hs_sealed_size(&seal, body.size), error));
    hs_seal_free(&seal);
    hs_keyring_free(&key);
    return HSTEGO_OK;
}

static hstego_status wrap_any_body(const trial *plan, hs_sink note, hs_error *error)
{
    const uint8_t type = plan->message.bytes[0];
    const hs_span body = {plan->message.bytes + 1, plan->message.size - 1};
    hs_packer packer;

    if (plan->choices & KEYED)
        return seal_any_body(type, body, note, error);
    HS_TRY(hs_pack_begin(&packer, type, note, error));
    HS_TRY(hs_pack(&packer, body, error));
    return hs_pack_end(&packer, error);
}

static bool is_honest(const trial *plan)
{
    return (plan->choices & (ANY_NOTE | ANY_BODY)) == 0;
}

/* Returns the towers, a line each, for the caller to free. */
static char *encode(const trial *plan)
{
    hstego *const writer = new_handle(is_honest(plan) && plan->choices & KEYED);
    hs_span message = plan->message;
    hs_buffer forged = {0};
    const char *towers = NULL;
    size_t size = 0;
    hs_error error;

    hstego_set_disks(writer, plan->disks);
    hstego_set_format(writer, HSTEGO_WORD);
    hstego_set_switch(writer, HSTEGO_NUMBERED, plan->choices & NUMBERED);
    hstego_set_switch(writer, HSTEGO_RAW, !is_honest(plan));
    if (is_honest(plan)) {
        hstego_set_switch(writer, HSTEGO_COMPRESS, plan->choices & COMPRESSED);
        hstego_set_repair(writer, plan->repair);
    } else if (plan->choices & ANY_BODY && message.size > 0) {
        REQUIRE(wrap_any_body(plan, hs_buffer_sink(&forged), &error) == HSTEGO_OK);
        message = (hs_span){forged.bytes, forged.size};
    }
    const hstego_status status =
        hstego_encode_buffer(writer, message.bytes, message.size, &towers, &size);
    REQUIRE(status == HSTEGO_OK || (plan->repair != 0 && plan->disks > 64));

    char *const copy = status == HSTEGO_OK ? hs_copy_string(towers) : NULL;
    hs_buffer_free(&forged);
    hstego_free(writer);
    return copy;
}

/* Drops a tower, or moves one of its disks to the next peg. Returns its number, if it has one. */
static unsigned long make_slip(char *towers, uint8_t which, uint8_t how)
{
    char *line = towers;

    for (; *towers != '\0' && which > 0; which--) {
        line = strchr(line, '\n') + 1;
        line = *line == '\0' ? towers : line;
    }
    const unsigned long number = strtoul(line, NULL, 10);
    char *const word = line + strcspn(line, "ABC");
    const size_t disks = strspn(word, "ABC");
    if (disks > 0 && how == 0)
        memmove(line, word + disks + 1, strlen(word + disks));
    else if (disks > 0)
        word[how % disks] = (char)('A' + (word[how % disks] - 'A' + 1) % 3);
    return number;
}

static void decode(const trial *plan, const char *towers)
{
    const bool keyed = plan->choices & KEYED;
    hstego *const reader = new_handle(keyed);
    const char *message = NULL;
    size_t size = 0;

    hstego_set_switch(reader, HSTEGO_PARTIAL, plan->choices & PARTIAL && !keyed);
    const hstego_status status =
        hstego_decode_buffer(reader, towers, strlen(towers), &message, &size);
    const bool right =
        size == plan->message.size && memcmp(message, plan->message.bytes, size) == 0;

    REQUIRE(status <= HSTEGO_LIMIT);
    REQUIRE((status == HSTEGO_OK) == (*hstego_report_text(hstego_error(reader)) == '\0'));
    /* A fuzzing build cuts short the search for repair with no header. test_repair.c has it all. */
    const bool is_searched = plan->header_cost > HEADER_PARITY || (keyed && plan->repair > 0);
    if (is_honest(plan) && plan->slips <= plan->repair && !is_searched)
        REQUIRE(status == HSTEGO_OK && right);
    /* With no key, slips can turn a short note into text, which then is a bare note. */
    if (is_honest(plan) && status == HSTEGO_OK && !right)
        REQUIRE(!keyed && hs_is_text((hs_span){(const uint8_t *)message, size}));
    hstego_free(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static randombytes_implementation predictable = {.buf = fill_predictably};

    if (size < HEAD_SIZE)
        return 0;
    trial plan = {.choices = data[0],
                  .disks = data[1] % DISKS_MAX + 1U,
                  .repair = data[2] % (REPAIR_MAX + 1U),
                  .slips = hs_min(data[3] % (SLIPS_MAX + 1U), (size - HEAD_SIZE) / 2),
                  .slip = data + HEAD_SIZE};
    plan.message = (hs_span){plan.slip + 2 * plan.slips, size - HEAD_SIZE - 2 * plan.slips};
    randombytes_set_implementation(&predictable);

    char *const towers = encode(&plan);
    if (towers != NULL) {
        for (size_t i = 0; i < plan.slips; i++) {
            const unsigned long number = make_slip(towers, plan.slip[2 * i], plan.slip[2 * i + 1]);

            if (number * plan.disks < HS_HEADER_SIZE * 8U + plan.disks)
                plan.header_cost += hs_parity_per_tower(plan.disks);
        }
        decode(&plan, towers);
    }
    hs_free(towers);
    return 0;
}
