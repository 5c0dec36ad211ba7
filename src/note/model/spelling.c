#include "note/model/spelling.h"

/* Within a continuation byte, a node's low byte is a 1 and then the bits that are known. */
enum { CONTINUATION_BITS = 6, ALL_BITS_KNOWN = 0x40, CONTINUATION = 0x80 };

void hs_spelling_start(hs_spelling *spelling)
{
    *spelling = (hs_spelling){.last = 255};
}

bool hs_spelling_ask(const hs_spelling *spelling, const hs_model_table *table, const uint8_t *text,
                     size_t size)
{
    uint32_t bit = 1U << (CONTINUATION_BITS - 1U);

    if (spelling->size == 0)
        return table->bytes[HS_AT_RANKS + text[0]] >= table->bytes[HS_AT_SPLITS + spelling->node];
    if (spelling->node == HS_NODE_CONTINUES)
        return spelling->size < size && (text[spelling->size] & 0xC0U) == CONTINUATION;
    for (uint32_t known = spelling->node & 0xFFU; known > 1; known >>= 1U)
        bit >>= 1U;
    return (text[spelling->size] & bit) != 0;
}

static uint32_t promised_size(uint32_t byte)
{
    if (byte < 0xC2 || byte > 0xF4)
        return 1;
    if (byte < 0xE0)
        return 2;
    return byte < 0xF0 ? 3 : 4;
}

static bool add_byte(hs_spelling *spelling, uint32_t byte)
{
    if (spelling->size == 0)
        spelling->full_size = promised_size(byte);
    spelling->character = spelling->character << 8U | byte;
    spelling->node = HS_NODE_CONTINUES;
    return ++spelling->size == spelling->full_size;
}

/* The tree is stored in preorder, and a subtree of n leaves has n - 1 nodes. */
static bool descend(hs_spelling *spelling, const hs_model_table *table, bool answer)
{
    const uint32_t split = table->bytes[HS_AT_SPLITS + spelling->node];

    if (answer) {
        spelling->node += split - spelling->first;
        spelling->first = split;
    } else {
        spelling->node++;
        spelling->last = split - 1;
    }
    return spelling->first == spelling->last &&
           add_byte(spelling, table->bytes[HS_AT_BYTES + spelling->first]);
}

bool hs_spelling_answer(hs_spelling *spelling, const hs_model_table *table, bool answer)
{
    uint32_t known = 1;

    if (spelling->size == 0)
        return descend(spelling, table, answer);
    if (spelling->node != HS_NODE_CONTINUES)
        known = (spelling->node & 0xFFU) << 1U | (uint32_t)answer;
    else if (!answer)
        return true;
    if (known >= ALL_BITS_KNOWN)
        return add_byte(spelling, CONTINUATION + known - ALL_BITS_KNOWN);
    spelling->node = spelling->character << 8U | known;
    return false;
}
