/* Makes the table of text model 1. The same text always gives the same table. */
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "trainer/calibrate.h"
#include "trainer/course.h"
#include "trainer/frame.h"
#include "trainer/shelve.h"
#include "trainer/teach.h"

static void write_table(const hs_frame *frame, const char *path)
{
    FILE *file = fopen(path, "wb");

    if (file == NULL || fwrite(frame->bytes, 1, frame->view.size, file) != frame->view.size ||
        fclose(file) != 0)
        hs_quit(path, strerror(errno));
    (void)fprintf(stderr, "%s: %zu bytes\n", path, frame->view.size);
}

int main(int argc, char **argv)
{
    hs_course course;
    hs_lesson survey;
    hs_frame frame;

    if (argc != 4)
        hs_quit("usage", "trainer CORPUS-DIRECTORY OWN-TEXT-DIRECTORY TABLE");
    if (sizeof(float_t) != sizeof(float))
        hs_quit("trainer", "this build keeps extra precision, so its table would differ");
    course = hs_course_read(argv[1], argv[2]);
    survey = hs_course_lesson(&course, HS_LESSON_SURVEY);
    frame = hs_frame_make(&survey);
    hs_shelve(&frame, &survey);
    hs_lesson_free(&survey);
    hs_teach(&frame, &course);
    hs_calibrate(&frame, &course);
    write_table(&frame, argv[3]);
    free(frame.bytes);
    hs_course_free(&course);
    return EXIT_SUCCESS;
}
