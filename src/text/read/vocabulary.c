#include "text/read/vocabulary.h"

#include <string.h>

#include "hanoi/position.h"

typedef struct entry {
    char spelling[HS_KEYWORD_MAX + 1];
    uint32_t kind;
    uint8_t peg;
} entry;

static const entry entries[] = {
    {"l", HS_PEG_NAME, HS_PEG_A},      {"left", HS_PEG_NAME, HS_PEG_A},
    {"source", HS_PEG_NAME, HS_PEG_A}, {"src", HS_PEG_NAME, HS_PEG_A},
    {"start", HS_PEG_NAME, HS_PEG_A},  {"first", HS_PEG_NAME, HS_PEG_A},
    {"m", HS_PEG_NAME, HS_PEG_B},      {"middle", HS_PEG_NAME, HS_PEG_B},
    {"mid", HS_PEG_NAME, HS_PEG_B},    {"centre", HS_PEG_NAME, HS_PEG_B},
    {"center", HS_PEG_NAME, HS_PEG_B}, {"spare", HS_PEG_NAME, HS_PEG_B},
    {"aux", HS_PEG_NAME, HS_PEG_B},    {"auxiliary", HS_PEG_NAME, HS_PEG_B},
    {"helper", HS_PEG_NAME, HS_PEG_B}, {"second", HS_PEG_NAME, HS_PEG_B},
    {"r", HS_PEG_NAME, HS_PEG_C},      {"right", HS_PEG_NAME, HS_PEG_C},
    {"target", HS_PEG_NAME, HS_PEG_C}, {"goal", HS_PEG_NAME, HS_PEG_C},
    {"dest", HS_PEG_NAME, HS_PEG_C},   {"destination", HS_PEG_NAME, HS_PEG_C},
    {"end", HS_PEG_NAME, HS_PEG_C},    {"third", HS_PEG_NAME, HS_PEG_C},
    {"i", HS_PEG_NAME, HS_PEG_A},      {"ii", HS_PEG_NAME, HS_PEG_B},
    {"iii", HS_PEG_NAME, HS_PEG_C},    {"x", HS_PEG_NAME, HS_PEG_A},
    {"y", HS_PEG_NAME, HS_PEG_B},      {"z", HS_PEG_NAME, HS_PEG_C},
    {"one", HS_PEG_NAME, HS_PEG_A},    {"two", HS_PEG_NAME, HS_PEG_B},
    {"three", HS_PEG_NAME, HS_PEG_C},  {"peg", HS_SAYS_PEG, 0},
    {"pegs", HS_SAYS_PEG, 0},          {"rod", HS_SAYS_PEG, 0},
    {"rods", HS_SAYS_PEG, 0},          {"pole", HS_SAYS_PEG, 0},
    {"post", HS_SAYS_PEG, 0},          {"pin", HS_SAYS_PEG, 0},
    {"stack", HS_SAYS_PEG, 0},         {"tower", HS_SAYS_TOWER, 0},
    {"position", HS_SAYS_TOWER, 0},    {"pos", HS_SAYS_TOWER, 0},
    {"state", HS_SAYS_TOWER, 0},       {"step", HS_SAYS_TOWER, 0},
    {"number", HS_SAYS_TOWER, 0},      {"no", HS_SAYS_TOWER, 0},
    {"nr", HS_SAYS_TOWER, 0},          {"move", HS_SAYS_MOVES, 0},
    {"moves", HS_SAYS_MOVES, 0},       {"empty", HS_SAYS_EMPTY, 0},
    {"none", HS_SAYS_EMPTY, 0},        {"nothing", HS_SAYS_EMPTY, 0},
    {"null", HS_SAYS_EMPTY, 0},        {"of", HS_SAYS_OF, 0},
};

void hs_look_up(hs_token *word, const uint8_t *spelling)
{
    for (size_t i = 0; i < HS_COUNT(entries) && word->size <= HS_KEYWORD_MAX; i++) {
        const entry *const known = &entries[i];

        if (known->spelling[0] == (char)spelling[0] && known->spelling[word->size] == '\0' &&
            memcmp(known->spelling, spelling, word->size) == 0) {
            word->kind |= known->kind;
            word->peg = known->peg & 3U;
            return;
        }
    }
}
