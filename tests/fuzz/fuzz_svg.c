/* Any bytes as an SVG file: they are painted or refused, and a refusal says why. */
#include "fuzz/fuzz.h"
#include "picture/picture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    hs_album *const album = hs_album_new();
    hs_span text = {data, size};
    const hs_source source = hs_span_source(&text, "fuzz.svg");
    hs_error error;

    hs_error_clear(&error);
    (void)hs_is_svg(data, size);
    const hstego_status status = hs_album_add_svg(album, &source, &error);
    REQUIRE(status <= HSTEGO_LIMIT);
    REQUIRE((status == HSTEGO_OK) == (error.text[0] == '\0'));
    hs_album_free(album);
    return 0;
}
