/* A tower to a line, with whatever stands before and after it. */
#ifndef HS_TEXT_WRITE_LINES_H
#define HS_TEXT_WRITE_LINES_H

#include "text/write/writer.h"

hstego_status hs_write_lines(hs_writer *writer, const hs_towers *towers, hs_error *error);

#endif
