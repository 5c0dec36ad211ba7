/* What extract.c asks of the file for each format. */
#ifndef HS_FILES_FORMATS_H
#define HS_FILES_FORMATS_H

#include "files/content_sink.h"
#include "files/file.h"

/* What is left of the limits, for all that lies in one of the user's files. */
typedef struct hs_allowance {
    size_t parts, bytes;
} hs_allowance;

/* Each appends an hs_file to `parts` for each file that lies right in this one. */
hstego_status hs_mail_unpack(const hs_file *file, const hs_content_sink *sink,
                             hs_allowance *allowance, GQueue *parts, hs_error *error);
hstego_status hs_archive_unpack(const hs_file *file, hs_allowance *allowance, GQueue *parts,
                                hs_error *error);

/* Each gives the sink the file's pictures, and its text if it has any. */
hstego_status hs_image_read(const hs_file *file, const hs_content_sink *sink, hs_error *error);
hstego_status hs_tiff_read(const hs_file *file, const hs_content_sink *sink, hs_error *error);
hstego_status hs_pdf_read(const hs_file *file, const hs_content_sink *sink, hs_error *error);

#endif
