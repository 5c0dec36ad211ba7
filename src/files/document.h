/* Word's .docx and OpenDocument's .odt, which are ZIP files of XML and pictures. */
#ifndef HS_FILES_DOCUMENT_H
#define HS_FILES_DOCUMENT_H

#include "files/file.h"

/*
 * `entries` holds the files of `archive`, each named by its path. If they make a document, this
 * leaves only its text, which has no name, and its pictures.
 */
hstego_status hs_reduce_document(const hs_file *archive, GQueue *entries, hs_error *error);

#endif
