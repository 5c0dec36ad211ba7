#include "text/write/writer.h"

hstego_status hs_check_title(const hs_style *style, hs_error *error)
{
    (void)style;
    (void)error;
    return HSTEGO_OK;
}
