/*
 * Looks over a picture file before it is decoded. Loaders differ in what they tell and when: one
 * takes gigabytes before it gives the size, and another makes up the rest of a file that is cut
 * off.
 */
#ifndef HS_FILES_SURVEY_H
#define HS_FILES_SURVEY_H

#include "files/file.h"

typedef struct hs_survey {
    uint32_t width, height; /* the largest that the file claims; 0 if it claims none */
    size_t scans;           /* of a JPEG */
    bool ends;              /* unless its own structure shows that there should be more */
} hs_survey;

hs_survey hs_survey_picture(hs_file_format format, hs_span file);

#endif
