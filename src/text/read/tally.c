#include "text/read/tally.h"

enum { FIRST_YEAR = 1900, LAST_YEAR = 2099 };

static void add_number(hs_tally *tally, const hs_token *number)
{
    tally->numbers++;
    tally->digits += number->size;
    tally->years += number->value >= FIRST_YEAR && number->value <= LAST_YEAR;
    if (number->value - 1 < 64)
        tally->small_numbers |= UINT64_C(1) << (number->value - 1);
    for (uint32_t rest = number->value; rest > 0 && number->value < UINT32_MAX; rest /= 10)
        tally->small_digits |= 1U << rest % 10 >> 1;
}

void hs_tally_add(hs_tally *tally, const hs_token *token)
{
    if (token->kind == HS_NUMBER)
        add_number(tally, token);
    tally->opened[token->mark == '['] += token->kind == HS_OPEN;
    tally->closed[token->mark == ']'] += (token->kind & (HS_CLOSE | HS_ANGLE)) != 0;
    tally->empty_lists += tally->just_opened && token->kind == HS_CLOSE;
    tally->just_opened = token->kind == HS_OPEN;
    tally->dividers += (token->kind & (HS_DIVIDER | HS_COMMA)) != 0;
    tally->letters += (token->kind & HS_TEXT) != 0 ? token->size : 0;
    tally->peg_letters += hs_peg_letters(token);
    if ((token->kind & HS_WORD) != 0) {
        tally->words++;
        tally->hash = tally->hash * 31 + token->value;
    }
}

bool hs_tally_is_blank(const hs_tally *tally)
{
    return tally->numbers == 0 && tally->letters == 0 && tally->empty_lists == 0;
}
