/* Decides what the model reads: which texts, how often, and in what styles. */
#ifndef HS_TRAINER_COURSE_H
#define HS_TRAINER_COURSE_H

#include <stddef.h>

#include "trainer/grammar.h"
#include "trainer/lines.h"
#include "trainer/support.h"

/* One message to learn from. */
typedef struct {
    hs_draft text;
    float weight;
} hs_sample;

typedef struct {
    hs_sample *samples;
    size_t count;
    size_t bytes;
} hs_lesson;

typedef enum {
    HS_LESSON_SURVEY,     /* each training line once, weighted by how often an epoch has it */
    HS_LESSON_EPOCH,      /* training lines, repeated or left out by chance */
    HS_LESSON_CALIBRATION /* lines that the network has not seen, some made long or foreign */
} hs_lesson_kind;

typedef struct {
    hs_lines *sources;
    hs_grammar grammar;
    hs_dice dice;
} hs_course;

/* Reads the corpus and the project's own text from their directories, or exits. */
hs_course hs_course_read(const char *corpus, const char *own);

/* Frees what was read. */
void hs_course_free(hs_course *course);

/* Returns a new lesson, in shuffled order. No two are the same. */
hs_lesson hs_course_lesson(hs_course *course, hs_lesson_kind kind);

/* Frees a lesson. */
void hs_lesson_free(hs_lesson *lesson);

#endif
