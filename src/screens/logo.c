#include "screens/logo.h"

enum {
    PIXEL_ROWS = 8,
    PIXEL_COLUMNS = 58,
    FIRST_WORD_COLUMNS = 19,
};

static const char pixels[PIXEL_ROWS][PIXEL_COLUMNS + 1] = {
    ".##....##........................................##.......",
    "#####.#####.##..##..####..##.##..####..####...#####..####.",
    ".##....##...##..##.....##.###...##........##.##..##.##..##",
    ".##....##...##..##..#####.##....##.....#####.##..##.######",
    ".##....##...##..##.##..##.##....##....##..##.##..##.##....",
    "..###...###..#####..#####.##.....####..#####..#####..####.",
    "................##........................................",
    ".............####.........................................",
};

static int draw_plain(struct canvas *canvas, int y) {
    const int x =
        canvas_text(canvas, (canvas->width - 17) / 2, y, style_bold(ROLE_PLAYER), "t t y ");
    canvas_text(canvas, x, y, style_bold(ROLE_ACCENT), "a r c a d e");
    return 1;
}

int logo_draw(struct canvas *canvas, int y, int most_rows) {
    const bool halves = canvas->look.unicode;
    const int scale =
        halves && most_rows >= PIXEL_ROWS && canvas->width >= 2 * PIXEL_COLUMNS ? 2 : 1;
    const int rows = halves ? scale * PIXEL_ROWS / 2 : PIXEL_ROWS;
    if (rows > most_rows || canvas->width < PIXEL_COLUMNS)
        return draw_plain(canvas, y);

    const int left = (canvas->width - scale * PIXEL_COLUMNS) / 2;
    for (int row = 0; row < scale * PIXEL_ROWS; row++) {
        for (int column = 0; column < scale * PIXEL_COLUMNS; column++) {
            if (pixels[row / scale][column / scale] != '#')
                continue;
            const enum role role = column / scale < FIRST_WORD_COLUMNS ? ROLE_PLAYER : ROLE_ACCENT;
            if (halves)
                canvas_pixel(canvas, left + column, 2 * y + row, paint_of(role));
            else
                canvas_put(canvas, left + column, y + row, '#', style_of(role));
        }
    }
    return rows;
}
