#include "engine/viewport.h"

#include "base/numbers.h"

enum { LARGEST_ZOOM = 6 };

// Scrolling repaints everything, so the window jumps to centre the focus rather than creeping.
static int follow(int first, int shown, int total, int focus) {
    const int margin = shown / 5;
    if (focus < first + margin || focus >= first + shown - margin)
        first = focus - shown / 2;
    return clamp_int(first, 0, total - shown);
}

void viewport_fit(struct viewport *viewport, struct size grid, struct size room, struct look look,
                  struct point focus) {
    const int zoom = min_int(room.width / (2 * grid.width), room.height / grid.height);
    const bool halves_fit = look.unicode && look.colours != COLOURS_NONE &&
                            grid.width <= room.width && grid.height <= 2 * room.height;
    if (zoom > 0 || halves_fit) {
        viewport->zoom = clamp_int(zoom, 0, LARGEST_ZOOM);
        viewport->tiles = (struct rect){0, 0, grid.width, grid.height};
        return;
    }
    struct rect *tiles = &viewport->tiles;
    viewport->zoom = 1;
    tiles->width = clamp_int(room.width / 2, 1, grid.width);
    tiles->height = clamp_int(room.height, 1, grid.height);
    tiles->x = follow(tiles->x, tiles->width, grid.width, focus.x);
    tiles->y = follow(tiles->y, tiles->height, grid.height, focus.y);
}

struct size viewport_size(const struct viewport *viewport) {
    const struct rect tiles = viewport->tiles;
    if (viewport->zoom == 0)
        return (struct size){tiles.width, (tiles.height + 1) / 2};
    return (struct size){tiles.width * 2 * viewport->zoom, tiles.height * viewport->zoom};
}

struct rect viewport_tile(const struct viewport *viewport, struct point tile) {
    const int x = tile.x - viewport->tiles.x;
    const int y = tile.y - viewport->tiles.y;
    const int zoom = viewport->zoom;
    if (zoom == 0)
        return (struct rect){x, y / 2, 1, 1};
    return (struct rect){x * 2 * zoom, y * zoom, 2 * zoom, zoom};
}

struct point viewport_tile_at(const struct viewport *viewport, struct point cell) {
    const int zoom = viewport->zoom;
    if (cell.x < 0 || cell.y < 0)
        return (struct point){-1, -1};
    if (zoom == 0)
        return (struct point){cell.x, 2 * cell.y};
    return (struct point){viewport->tiles.x + cell.x / (2 * zoom),
                          viewport->tiles.y + cell.y / zoom};
}

void viewport_fill(const struct viewport *viewport, struct canvas *canvas, struct point tile,
                   struct paint paint) {
    if (!rect_contains(viewport->tiles, tile))
        return;
    if (viewport->zoom == 0)
        canvas_pixel(canvas, tile.x, tile.y, paint);
    else
        canvas_fill(canvas, viewport_tile(viewport, tile), U'█', (struct style){.ink = paint});
}
