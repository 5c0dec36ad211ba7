#include "note/model/context.h"

#include <stdbool.h>
#include <string.h>

enum { CLASS_SMALL = 'a', CLASS_CAPITAL = 'A', CLASS_SYMBOL = 0x80, CURLY_APOSTROPHE = 0xE28099 };

static bool within(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

/* Only Latin-1 and Cyrillic capitals change. */
static uint32_t lower(uint32_t character)
{
    if (within(character, 'A', 'Z') || within(character, 0xC380, 0xC39E) ||
        within(character, 0xD090, 0xD09F))
        return character + 0x20;
    if (within(character, 0xD0A0, 0xD0AF))
        return character + 0xE0;
    if (within(character, 0xD080, 0xD08F))
        return character + 0x110;
    return character;
}

static uint32_t plain_form(uint32_t character)
{
    if (within(character, '0', '9'))
        return '0';
    return character == CURLY_APOSTROPHE ? '\'' : lower(character);
}

/* Beyond ASCII this goes by blocks: the alphabets, then kana, ideographs and hangul. */
static bool is_letter(uint32_t plain)
{
    return within(plain, 'a', 'z') || within(plain, 0xC380, 0xDFBF) ||
           within(plain, 0xE0A080, 0xE1BFBF) || within(plain, 0xE38180, 0xEDBFBF);
}

static uint32_t class_of(uint32_t character, uint32_t plain)
{
    if (is_letter(plain))
        return plain == character ? CLASS_SMALL : CLASS_CAPITAL;
    return plain < CLASS_SYMBOL ? plain : CLASS_SYMBOL;
}

/* Sets runs[n] to the hash of the newest n characters. */
static void hash_runs(const uint32_t *characters, uint32_t runs[HS_CONTEXT_DEPTH + 1])
{
    runs[0] = 0;
    for (size_t i = 0; i < HS_CONTEXT_DEPTH; i++)
        runs[i + 1] = hs_context_mix(runs[i], characters[i]);
}

static void hash_characters(hs_context *context)
{
    uint32_t *hash = context->hash;
    uint32_t runs[HS_CONTEXT_DEPTH + 1];

    hash_runs(context->exact, runs);
    hash[HS_CONTEXT_EXACT1] = runs[1];
    hash[HS_CONTEXT_EXACT2] = runs[2];
    hash[HS_CONTEXT_EXACT3] = runs[3];
    hash[HS_CONTEXT_EXACT5] = runs[5];
    hash[HS_CONTEXT_EXACT8] = runs[8];
    hash_runs(context->plain, runs);
    hash[HS_CONTEXT_PLAIN2] = runs[2];
    hash[HS_CONTEXT_PLAIN3] = runs[3];
    hash[HS_CONTEXT_PLAIN4] = runs[4];
    hash[HS_CONTEXT_PLAIN6] = runs[6];
    hash[HS_CONTEXT_SECOND] = hs_context_mix(0, context->plain[1]);
    hash[HS_CONTEXT_THIRD] = hs_context_mix(0, context->plain[2]);
}

static void hash_words(uint32_t *hash, uint32_t plain)
{
    if (is_letter(plain) || plain == '0' || plain == '\'') {
        hash[HS_CONTEXT_WORD] = hs_context_mix(hash[HS_CONTEXT_WORD], plain);
    } else if (hash[HS_CONTEXT_WORD] != 0) {
        hash[HS_CONTEXT_OLDER_WORD] = hash[HS_CONTEXT_LAST_WORD];
        hash[HS_CONTEXT_LAST_WORD] = hash[HS_CONTEXT_WORD];
        hash[HS_CONTEXT_WORD] = 0;
    }
    hash[HS_CONTEXT_PAIR] =
        hs_context_mix(hs_context_mix(0, hash[HS_CONTEXT_LAST_WORD]), hash[HS_CONTEXT_WORD]);
}

void hs_context_start(hs_context *context)
{
    memset(context, 0, sizeof *context);
    hs_context_push(context, 0);
}

void hs_context_push(hs_context *context, uint32_t character)
{
    const uint32_t plain = plain_form(character);
    const uint32_t class = class_of(character, plain);

    for (size_t i = HS_CONTEXT_DEPTH - 1; i > 0; i--) {
        context->exact[i] = context->exact[i - 1];
        context->plain[i] = context->plain[i - 1];
    }
    context->exact[0] = character;
    context->plain[0] = plain;
    context->hash[HS_CONTEXT_SHAPE] = hs_context_mix(hs_context_mix(0, context->shape), class);
    context->shape = context->shape << 8U | class;
    hash_characters(context);
    hash_words(context->hash, plain);
}
