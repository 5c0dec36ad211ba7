#include "files/survey.h"

#include "base/signature.h"

/* A number of `size` bytes. Past the file's end, bytes count as 0. */
static uint32_t big_endian(hs_span file, size_t at, size_t size)
{
    uint32_t number = 0;

    for (size_t i = at; i < at + size; i++)
        number = number << 8 | (i < file.size ? file.bytes[i] : 0U);
    return number;
}

static uint32_t little_endian(hs_span file, size_t at, size_t size)
{
    return GUINT32_SWAP_LE_BE(big_endian(file, at, size)) >> (32 - 8 * size);
}

static bool has_at(hs_span file, size_t at, const char *tag)
{
    return at < file.size && hs_span_begins(hs_span_after(file, at), tag);
}

static void claim(hs_survey *survey, uint32_t width, uint32_t height)
{
    if ((uint64_t)width * height > (uint64_t)survey->width * survey->height) {
        survey->width = width;
        survey->height = height;
    }
}

/* A chunk is its length, its type, its data and a checksum. */
static hs_survey survey_png(hs_span file)
{
    hs_survey survey = {big_endian(file, 16, 4), big_endian(file, 20, 4), 0, false};

    for (size_t at = 8; at < file.size && !survey.ends;
         at += 12 + MIN(big_endian(file, at, 4), file.size))
        survey.ends = has_at(file, at + 4, "IEND");
    return survey;
}

/* A marker is FF and its code. Segments are stepped over, since one may hold a thumbnail. */
static hs_survey survey_jpeg(hs_span file)
{
    enum { FRAMES = 0xC0, RESTARTS = 0xD0, END = 0xD9, SCAN = 0xDA };
    hs_survey survey = {0};

    for (size_t at = 2; at + 1 < file.size && !survey.ends; at++) {
        const unsigned code = file.bytes[at + 1];

        if (file.bytes[at] != 0xFF || code < FRAMES || code == 0xFF)
            continue;
        /* Among the frames' codes, C4, C8 and CC mean something else. */
        if (code == FRAMES || (code < RESTARTS && code % 4 != 0))
            claim(&survey, big_endian(file, at + 7, 2), big_endian(file, at + 5, 2));
        survey.scans += code == SCAN;
        survey.ends = code == END;
        if (code < RESTARTS || code > END)
            at += 1 + big_endian(file, at + 2, 2);
    }
    return survey;
}

/* The oldest header has 12 bytes. In the others, a negative height puts the top row first. */
static hs_survey survey_bmp(hs_span file)
{
    const size_t size = little_endian(file, 14, 4) == 12 ? 2 : 4;
    const uint32_t height = little_endian(file, 18 + size, size);

    return (hs_survey){little_endian(file, 18, size), MIN(height, -height), 0,
                       little_endian(file, 2, 4) <= file.size};
}

static hs_survey survey_webp(hs_span file)
{
    enum { SIDE = 0x3FFF };
    hs_survey survey = {.ends = little_endian(file, 4, 4) <= file.size - 8};
    const uint32_t lossless = little_endian(file, 21, 4);

    if (has_at(file, 12, "VP8X"))
        claim(&survey, 1 + little_endian(file, 24, 3), 1 + little_endian(file, 27, 3));
    else if (has_at(file, 12, "VP8L"))
        claim(&survey, 1 + (lossless & SIDE), 1 + (lossless >> 14 & SIDE));
    else
        claim(&survey, little_endian(file, 26, 2) & SIDE, little_endian(file, 28, 2) & SIDE);
    return survey;
}

/* Each picture in the file, a tile or a thumbnail too, has a box of 20 bytes with its size. */
static hs_survey survey_heif(hs_span file)
{
    hs_survey survey = {.ends = true};

    for (size_t at = 4; at < file.size; at++) {
        if (file.bytes[at] == 'i' && has_at(file, at, "ispe") && big_endian(file, at - 4, 4) == 20)
            claim(&survey, big_endian(file, at + 8, 4), big_endian(file, at + 12, 4));
    }
    return survey;
}

/* P1 to P3 write their samples as numbers, so for those this is only the least size. */
static hs_survey survey_pnm(hs_span file)
{
    static const unsigned bits[] = {8, 16, 48, 1, 8, 24};
    hs_pnm_header header = {0};

    hs_read_pnm_header(file, &header);
    const uint64_t row = ((uint64_t)header.width * bits[file.bytes[1] - '1'] + 7) / 8;
    return (hs_survey){header.width, header.height, 0,
                       row * header.height << (header.white > 255) <= file.size - header.size};
}

hs_survey hs_survey_picture(hs_file_format format, hs_span file)
{
    switch (format) {
    case HS_FILE_PNG:
        return survey_png(file);
    case HS_FILE_JPEG:
        return survey_jpeg(file);
    case HS_FILE_BMP:
        return survey_bmp(file);
    case HS_FILE_WEBP:
        return survey_webp(file);
    case HS_FILE_HEIF:
        return survey_heif(file);
    case HS_FILE_GIF:
        return (hs_survey){little_endian(file, 6, 2), little_endian(file, 8, 2), 0, true};
    default:
        return survey_pnm(file);
    }
}
