#include "games/river/view/costumes.h"

// clang-format off
const struct costume costumes[] = {
    {true, {13, 8}, 12, 2, {
        "......p......"
        ".....pgp....."
        "....ppgpp...."
        "...ppgggpp..."
        "...pppgppp..."
        "...fffffff..."
        "...fefffef..."
        "...fffffff..."
        "....fwwwf...."
        "..pppwwwppp.."
        ".pppppgppppp."
        ".pqppgggppqp."
        ".fqpppgpppqf."
        "..qpppgpppq.."
        "..qpppppppq.."
        "..qqqqqqqqq..",

        "............."
        "..w.......w.."
        "..ww.....ww.."
        "...ddddddd..."
        "..ddddddddd.."
        "..ddgedgedd.."
        "..ddddddddd.."
        "..ddewewedd.."
        "...ddeeedd..."
        "....ddddd...x"
        "..dddxxxddd.x"
        ".dd.dxxxd.d.x"
        "....dxxxd..x."
        "....dddddxx.."
        "....dd.dd...."
        "...xxx.xxx..."}},
    {true, {7, 4}, 6, 1, {
        "..pgp.."
        ".ppgpp."
        ".fefef."
        ".fffff."
        ".ppgpp."
        "fpgggpf"
        ".ppgpp."
        ".qqqqq.",

        ".w...w."
        ".ddddd."
        ".dgdgd."
        ".ddddd."
        "..xxx.."
        ".ddddd."
        "..ddd.x"
        "..d.dx."}},
    {true, {3, 3}, 4, 0, {
        ".p."
        "pgp"
        "fff"
        "ppp"
        "pgp"
        "ppp",

        "w.w"
        "ddd"
        "gdg"
        "ddd"
        ".x."
        "d.d"}},
    {true, {3, 2}, 4, 0, {
        "..."
        ".f."
        "pgp"
        "ppp",

        "..."
        "x.x"
        "ddd"
        ".d."}},
    {false, {5, 4}, 6, 1, {
        " /+\\ "
        " (\") "
        "/|+|\\"
        "/___\\",

        "(\\_/)"
        "(>v<)"
        " /#\\ "
        " | |~"}},
    {false, {3, 2}, 4, 0, {
        " o "
        "/+\\",

        "}v{"
        "/#\\"}},
    {false, {1, 1}, 2, 0, {"P", "D"}},
    {0},
};
// clang-format on

// g is gold, f a face, e an eye, d a devil, w and p white, and x and q their shadows.
static struct paint pixel_paint(char pixel, bool ghost) {
    if (pixel == 'e')
        return paint_of(ROLE_BLACK_STONE);
    if (ghost)
        return paint_shaded(ROLE_WATER, 5);
    switch (pixel) {
    case 'q':
        return paint_shaded(ROLE_WHITE_STONE, -2);
    case 'd':
        return paint_of(ROLE_DEVIL);
    case 'x':
        return paint_shaded(ROLE_DEVIL, -2);
    case 'f':
        return paint_shaded(ROLE_BOAT, 4);
    case 'g':
        return paint_of(ROLE_PRIEST);
    default:
        return paint_of(ROLE_WHITE_STONE);
    }
}

static void draw_pixels(const char *art, struct size size, struct canvas *canvas, struct point at,
                        bool ghost) {
    for (int y = 0; y < 2 * size.height; y++)
        for (int x = 0; x < size.width; x++, art++)
            if (*art != '.')
                canvas_pixel(canvas, at.x + x, at.y + y, pixel_paint(*art, ghost));
}

static void draw_characters(const char *art, struct size size, struct canvas *canvas,
                            struct point at, struct style style) {
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++, art++)
            canvas_stamp(canvas, at.x + x, at.y / 2 + y, (uint32_t)*art, style);
}

void costume_draw(const struct costume *costume, struct canvas *canvas, struct point at,
                  enum kind kind, bool ghost) {
    // The nearest of eight colours to gold is a yellow that is lost on a light terminal.
    const enum role priest = canvas->look.colours == COLOURS_256 ? ROLE_PRIEST : ROLE_PLAIN;
    const enum role role = kind == KIND_PRIEST ? priest : ROLE_DEVIL;
    if (costume->pixels)
        draw_pixels(costume->art[kind], costume->size, canvas, at, ghost);
    else
        draw_characters(costume->art[kind], costume->size, canvas, at,
                        ghost ? style_with(style_of(role), STYLE_DIM) : style_bold(role));
}
