// The table is a field of square columns, half a board cell wide. Each pixel's ray is followed down
// through them until it meets a top or a side, so the cost is set by the picture, not the board.
//
//        ray ╲      ┌──┐ wall
//     rim ┌┐  ╲     │  │
//         │└───*────┘  └── floor
//         └─────────────── underside
#include "games/snake/view/table.h"

#include "base/numbers.h"

static const float wall_height = 0.6F; // any higher would hide a snake behind it
static const float rim_height = 0.3F;
static const float underside = -0.6F;

// Walls are lightened on top, not darkened at the sides: of 256 colours, the dark ones are greys.
enum { WALL_TOP_SHADE = 2, LARGE_SIDE = 40 };

struct column {
    float height;
    struct paint paint;
};

// A ray's progress along x or y.
struct axis {
    int column, step;
    float next_depth; // at which it enters the next column
    float stride;     // the depth that it takes to cross one
};

static struct column column_at(const struct path_grid *board, int x, int y) {
    const int width = 2 * board->size.width;
    const int height = 2 * board->size.height;
    if (x >= 0 && y >= 0 && x < width && y < height) {
        const struct point cell = {x / 2, y / 2};
        if (board->blocked[grid_index(board->size, cell)])
            return (struct column){wall_height, paint_shaded(ROLE_WALL, WALL_TOP_SHADE)};
        // A large board slides under the camera, and each edge of a check that moves costs bytes.
        const int check_bits = max_int(board->size.width, board->size.height) > LARGE_SIDE ? 2 : 0;
        const int check = ((cell.x ^ cell.y) >> check_bits) & 1;
        return (struct column){0, paint_shaded(ROLE_FLOOR, check * RASTER_CHECK_SHADE)};
    }
    if (!board->wraps && x >= -1 && y >= -1 && x <= width && y <= height)
        return (struct column){rim_height, paint_shaded(ROLE_FRAME, WALL_TOP_SHADE)};
    return (struct column){-INFINITY, paint_of(ROLE_PLAIN)};
}

static int column_of(float position) {
    const int towards_zero = (int)(2 * position);
    return towards_zero - (position < 0);
}

static struct axis axis_from(float position, float pace, float depth) {
    const int column = column_of(position);
    const float stride = 0.5F / (fabsf(pace) + 1e-6F);
    const float crossed = 2 * position - (float)column;
    return (struct axis){column, pace < 0 ? -1 : 1,
                         depth + stride * (pace < 0 ? crossed : 1 - crossed), stride};
}

static bool is_shadowed(const struct raster *raster, const struct path_grid *board,
                        struct vector point) {
    const struct vector above = vector_along(point, raster->light, 0.6F);
    return column_at(board, column_of(above.x), column_of(above.y)).height > above.z;
}

static struct pixel trace(const struct raster *raster, const struct path_grid *board,
                          struct vector ray) {
    const struct pixel nothing = {.depth = INFINITY};
    if (ray.z > -0.05F)
        return nothing;
    const struct vector eye = raster->lens.eye;
    const float per_height = 1 / ray.z;
    const float first_depth = (wall_height - eye.z) * per_height;
    const float last_depth = (underside - eye.z) * per_height;
    const struct vector start = vector_along(eye, ray, first_depth);
    struct axis x = axis_from(start.x, ray.x, first_depth);
    struct axis y = axis_from(start.y, ray.y, first_depth);

    float side_light = 0;
    for (float depth = first_depth; depth < last_depth;) {
        const struct column column = column_at(board, x.column, y.column);
        const float top_depth = (column.height - eye.z) * per_height;
        if (top_depth < depth) {
            const int shade = (column.paint.role == ROLE_FLOOR ? -4 : -1) + (side_light > 0.3F) -
                              (side_light < -0.3F);
            return (struct pixel){depth, paint_shaded(column.paint.role, shade), false};
        }
        struct axis *nearer = x.next_depth < y.next_depth ? &x : &y;
        if (top_depth <= nearer->next_depth) {
            const bool shadowed = column.paint.role == ROLE_FLOOR &&
                                  is_shadowed(raster, board, vector_along(eye, ray, top_depth));
            return (struct pixel){top_depth, column.paint, shadowed};
        }
        depth = nearer->next_depth;
        nearer->next_depth += nearer->stride;
        nearer->column += nearer->step;
        side_light = (float)-nearer->step * (nearer == &x ? raster->light.x : raster->light.y);
    }
    return nothing;
}

void table_draw(struct raster *raster, const struct path_grid *board) {
    struct pixel *pixel = raster->pixels;
    const float pixel_width = 1 / raster->lens.focal;
    for (int y = 0; y < raster->size.height; y++) {
        const struct vector first = lens_ray(&raster->lens, 0.5F, (float)y + 0.5F);
        for (int x = 0; x < raster->size.width; x++)
            *pixel++ = trace(raster, board,
                             vector_along(first, raster->lens.right, pixel_width * (float)x));
    }
}
