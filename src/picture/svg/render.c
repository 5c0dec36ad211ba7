#include "picture/svg/render.h"

#include "base/memory.h"
#include "picture/svg/element_style.h"
#include "picture/svg/outline.h"

enum {
    MOST_BYTES = 8 << 20,
    PIECE = 64 << 10,
    MOST_DEPTH = 64,
    MOST_SHEET = 4096,
    TAG_WORK = 4096,
    BYTE_WORK = 192, /* of a tag, and of the style sheet that it may be looked up in */
    AREA = 4000000   /* pixels: enough for 64 disks on A4 */
};

typedef struct renderer {
    hs_buffer file;
    hs_place place;
    hs_rasterizer raster;
    hs_element_style styles[MOST_DEPTH + 1]; /* of the open elements, after the viewer's own */
} renderer;

static hstego_status load(renderer *self, const hs_source *source, hs_error *error)
{
    for (size_t size = PIECE; size == PIECE;) {
        HS_TRY(hs_buffer_reserve(&self->file, PIECE, error));
        HS_TRY(hs_read_fully(source, self->file.bytes + self->file.size, PIECE, &size, error));
        self->file.size += size;
        if (self->file.size > MOST_BYTES)
            return hs_fail_at(error, HSTEGO_LIMIT, &self->place,
                              "the SVG file is past the limit of 8 MiB");
    }
    return HSTEGO_OK;
}

/* A width or height in SVG's own unit, of which an inch has 96. */
static double length_of(const hs_tag *root, const char *name)
{
    static const struct {
        const char *name;
        double size;
    } units[] = {{"mm", 96 / 25.4}, {"cm", 96 / 2.54}, {"in", 96}, {"pt", 96.0 / 72}, {"%", 20}};
    hs_span value = hs_attribute(root, name);
    double length = 2000;

    hs_take_number(&value, &length);
    for (size_t i = 0; i < HS_COUNT(units); i++)
        if (hs_take(&value, units[i].name))
            return length * units[i].size;
    return length;
}

static hstego_status open_raster(renderer *self, const hs_tag *root, hs_buffer *storage,
                                 hs_error *error)
{
    double box[] = {0, 0, length_of(root, "width"), length_of(root, "height")};
    hs_span view = hs_attribute(root, "viewBox");
    hs_rasterizer *const raster = &self->raster;

    for (size_t i = 0; i < HS_COUNT(box); i++)
        hs_take_number(&view, &box[i]);
    if (!(fmin(box[2], box[3]) > 1e-6 && box[2] + box[3] < 1e12))
        return hs_fail_at(error, HSTEGO_DAMAGED, &self->place, "the SVG has no sensible size");

    const double scale =
        fmin(sqrt(AREA / (box[2] * box[3])), (HS_RASTER_MAX_SIDE - 1) / fmax(box[2], box[3]));
    raster->width = (uint32_t)(box[2] * scale) + 1;
    raster->height = (uint32_t)(box[3] * scale) + 1;
    HS_TRY(hs_buffer_fill(storage, 255, (size_t)raster->width * raster->height, error));
    raster->pixels = storage->bytes;
    self->styles[0].space = (hs_affine){{-box[0] * scale, -box[1] * scale}, {scale, 0}, {0, scale}};
    return HSTEGO_OK;
}

static hstego_status paint(renderer *self, hs_buffer *storage, hs_error *error)
{
    hs_span text = {self->file.bytes, self->file.size}, sheet = {text.bytes, 0};
    size_t depth = 0;

    for (hs_tag tag; hs_take_tag(&text, &tag);) {
        if (self->raster.pixels == NULL)
            HS_TRY(open_raster(self, &tag, storage, error));
        self->raster.work += TAG_WORK + BYTE_WORK * (uint64_t)(tag.attributes.size + sheet.size);
        if (tag.opens && (depth == MOST_DEPTH || hs_rasterizer_is_over_budget(&self->raster)))
            break;
        if (tag.opens) {
            const hs_element_style style = hs_element_style_of(&tag, self->styles[depth], sheet);
            self->styles[++depth] = style;
            self->raster.space = style.space;
            self->raster.grey = style.grey;
            if (!style.hidden && !style.unfilled)
                hs_fill_shape(&self->raster, &tag);
        }
        if (!tag.closes && hs_span_is(tag.name, "style"))
            sheet = hs_take_until(&(hs_span){text.bytes, hs_min(text.size, MOST_SHEET)}, "</");
        if (tag.closes && depth <= 1 && !hs_rasterizer_is_over_budget(&self->raster))
            return HSTEGO_OK;
        depth -= tag.closes && depth > 0;
    }
    if (depth == MOST_DEPTH || hs_rasterizer_is_over_budget(&self->raster)) {
        hs_fail_at(error, HSTEGO_LIMIT, &self->place, "the SVG is too intricate to be one of ours");
        return hs_advise(error, "convert it first: rsvg-convert FILE.svg -o page.png");
    }
    hs_fail_at(error, HSTEGO_DAMAGED, &self->place, "the SVG file is cut off");
    return hs_advise(error, "copy or download it again");
}

hstego_status hs_svg_render(const hs_source *source, hs_buffer *storage, hs_pixels *pixels,
                            hs_error *error)
{
    renderer *const self = hs_alloc(1, sizeof *self);

    if (self == NULL)
        return hs_fail_memory(error);
    self->place.source = source->name;
    hstego_status status = load(self, source, error);
    if (status == HSTEGO_OK)
        status = paint(self, storage, error);
    *pixels = (hs_pixels){self->raster.pixels, self->raster.width, self->raster.height};
    hs_buffer_free(&self->file);
    hs_free(self);
    return status;
}
