#include "trainer/course.h"

#include <stdlib.h>

#include "trainer/restyle.h"

enum { SAMPLES_MAX = 1000000, GENERATED = 8000, LONG_SAMPLES = 60, LONG_LINES_MAX = 60 };

/* All numbers are in a hundred. */
typedef struct {
    const char *name;
    bool own;
    uint32_t copies; /* of a line in an epoch */
    uint32_t varied; /* words swapped by the grammar's "@" rules */
    uint32_t casual; /* lines that lose capitals and punctuation */
    uint32_t texted; /* lines that get short forms, by the "~" rules */
} source;

static const source sources[] = {
    {"en.txt", false, 90, 0, 12, 6},        {"en-chat.txt", false, 50, 85, 25, 15},
    {"de.txt", false, 100, 0, 5, 0},        {"es.txt", false, 100, 0, 5, 0},
    {"fr.txt", false, 90, 0, 5, 0},         {"it.txt", false, 90, 0, 5, 0},
    {"pt.txt", false, 100, 0, 5, 0},        {"ru.txt", false, 200, 0, 8, 0},
    {"uk.txt", false, 100, 0, 8, 0},        {"ja.txt", false, 100, 0, 0, 0},
    {"zh.txt", false, 200, 0, 0, 0},        {"notes.txt", true, 500, 35, 20, 8},
    {"texting.txt", true, 500, 35, 25, 25}, {"languages.txt", true, 300, 0, 10, 0},
    {"strangers.txt", true, 400, 0, 10, 0},
};

static const source generated = {"rules.txt", true, 100, 0, 20, 8};

hs_course hs_course_read(const char *corpus, const char *own)
{
    hs_course course = {hs_must_allocate(HS_COUNT(sources), sizeof(hs_lines)),
                        hs_grammar_read(own, generated.name),
                        {1}};

    for (size_t i = 0; i < HS_COUNT(sources); i++)
        course.sources[i] = sources[i].own ? hs_lines_read_own(own, sources[i].name)
                                           : hs_lines_read_corpus(corpus, sources[i].name);
    return course;
}

void hs_course_free(hs_course *course)
{
    for (size_t i = 0; i < HS_COUNT(sources); i++)
        hs_lines_free(&course->sources[i]);
    free(course->sources);
    hs_grammar_free(&course->grammar);
}

static void restyle(hs_course *course, const source *from, hs_draft *text)
{
    hs_dice *dice = &course->dice;
    const bool texted = hs_dice_chance(dice, from->texted);

    if (from->own)
        hs_restyle_rules(text, &course->grammar, dice);
    hs_restyle_apostrophes(text, dice);
    if (from->varied > 0)
        hs_restyle_words(text, &course->grammar, '@', from->varied, dice);
    if (texted)
        hs_restyle_words(text, &course->grammar, '~', 20 + hs_dice_roll(dice, 60), dice);
    if (hs_dice_chance(dice, texted ? 70 : from->casual))
        hs_restyle_casual(text, dice);
    if (texted && hs_dice_chance(dice, 40))
        hs_restyle_sloppy(text, &course->grammar, dice);
    if (texted && hs_dice_chance(dice, 25))
        hs_grammar_expand(&course->grammar, hs_span_of("{signoff}"), dice, text);
    if (from->texted > 0 && hs_dice_chance(dice, 2))
        hs_restyle_shout(text);
    if (hs_dice_chance(dice, 12))
        hs_draft_add_byte(text, '\n');
}

static void add_sample(hs_lesson *lesson, hs_draft text, float weight)
{
    if (lesson->count == SAMPLES_MAX)
        hs_quit("trainer", "the corpus has too many lines");
    lesson->samples[lesson->count++] = (hs_sample){text, weight};
    lesson->bytes += text.size;
}

/* Returns how many lines from the first belong together: notes run to several sentences. */
static size_t add_lines(hs_course *course, const hs_span *lines, size_t count, hs_draft *text)
{
    size_t used = 1;

    hs_draft_add(text, lines[0].bytes, lines[0].size);
    for (; used < count && hs_dice_chance(&course->dice, 25); used++) {
        const uint8_t last = text->bytes[text->size - 1];
        const bool stopped = last == '.' || last == '?' || last == '!';

        hs_draft_add_byte(text, stopped && hs_dice_chance(&course->dice, 80) ? ' ' : '\n');
        hs_draft_add(text, lines[used].bytes, lines[used].size);
    }
    return used;
}

static void add_source(hs_course *course, size_t index, hs_lesson_kind kind, hs_lesson *lesson)
{
    const source *from = &sources[index];
    const hs_part part = kind == HS_LESSON_CALIBRATION ? HS_PART_CALIBRATION : HS_PART_TRAINING;
    const hs_span *lines = course->sources[index].lines[part];
    const size_t count = course->sources[index].count[part];
    const uint32_t copies = kind == HS_LESSON_SURVEY ? 100 : from->copies;
    const float weight = (float)from->copies / (float)copies;

    for (uint32_t done = 0; done < copies; done += 100) {
        for (size_t line = 0; line < count;) {
            hs_draft text = {0};

            if (!hs_dice_chance(&course->dice, copies - done)) {
                line++;
                continue;
            }
            line += add_lines(course, lines + line, count - line, &text);
            restyle(course, from, &text);
            add_sample(lesson, text, weight);
        }
    }
}

static void add_generated(hs_course *course, size_t count, hs_lesson *lesson)
{
    static const char sample[] = "{sample}";

    for (size_t i = 0; i < count; i++) {
        hs_draft text = {0};

        hs_draft_add(&text, sample, sizeof sample - 1);
        restyle(course, &generated, &text);
        add_sample(lesson, text, 1);
    }
}

/* The mixer earns its keep on long text and on text unlike the corpus, so it must meet both. */
static void add_long_samples(hs_course *course, hs_lesson *lesson)
{
    for (size_t i = 0; i < LONG_SAMPLES; i++) {
        const hs_lines *from = &course->sources[hs_dice_roll(&course->dice, HS_COUNT(sources))];
        const size_t count = from->count[HS_PART_CALIBRATION];
        const size_t first = hs_dice_roll(&course->dice, count + 1);
        const size_t end = first + 2 + hs_dice_roll(&course->dice, LONG_LINES_MAX);
        hs_draft text = {0};

        for (size_t line = first; line < end && line < count; line++) {
            const size_t chosen = hs_dice_chance(&course->dice, 4) ? first : line;
            const hs_span *span = &from->lines[HS_PART_CALIBRATION][chosen];

            hs_draft_add(&text, span->bytes, span->size);
            hs_draft_add_byte(&text, '\n');
        }
        if (hs_dice_chance(&course->dice, 50))
            hs_restyle_foreign(&text, &course->dice);
        add_sample(lesson, text, 1);
    }
}

hs_lesson hs_course_lesson(hs_course *course, hs_lesson_kind kind)
{
    hs_lesson lesson = {.samples = hs_must_allocate(SAMPLES_MAX, sizeof(hs_sample))};

    for (size_t i = 0; i < HS_COUNT(sources); i++)
        add_source(course, i, kind, &lesson);
    add_generated(course, kind == HS_LESSON_CALIBRATION ? GENERATED / 40 : GENERATED, &lesson);
    if (kind == HS_LESSON_CALIBRATION)
        add_long_samples(course, &lesson);
    for (size_t left = lesson.count; left > 1; left--) {
        hs_sample *chosen = &lesson.samples[hs_dice_roll(&course->dice, left)];
        const hs_sample kept = *chosen;

        *chosen = lesson.samples[left - 1];
        lesson.samples[left - 1] = kept;
    }
    return lesson;
}

void hs_lesson_free(hs_lesson *lesson)
{
    for (size_t i = 0; i < lesson->count; i++)
        free(lesson->samples[i].text.bytes);
    free(lesson->samples);
}
