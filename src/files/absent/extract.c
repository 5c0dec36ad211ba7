/* Stands in for the readers of files in a build without their libraries. */
#include "files/extract.h"

hstego_status hs_extract(const hs_file_kind *kind, const hs_source *source,
                         const hs_content_sink *sink, hs_error *error)
{
    (void)sink;
    hs_fail_at(error, HSTEGO_UNSUPPORTED, &(hs_place){.source = source->name},
               "this build can't read %s", kind->name == NULL ? "binary files" : kind->name);
    return hs_advise(
        error, "use text or SVG, or install the libraries (make deps) and build hstego again");
}
