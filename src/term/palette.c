#include "term/palette.h"

#include "base/numbers.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BASIC_COUNT };

// The upper 240 of 256 colours are a 6x6x6 cube and a ramp of 24 greys.
enum { CUBE_START = 16, GREY_START = 232 };

static struct colour shaded(struct colour colour, int shade) {
    if (shade == 0)
        return colour;
    const int target = shade > 0 ? 255 : 0;
    const int amount = min_int(abs(shade), SHADE_LIMIT);
    colour.kind = COLOUR_EXACT;
    for (int channel = 0; channel < 3; channel++) {
        const int level = colour.rgb[channel];
        colour.rgb[channel] = (uint8_t)(level + (target - level) * amount / SHADE_LIMIT);
    }
    return colour;
}

static int brightest(const uint8_t rgb[3]) {
    return max_int(rgb[0], max_int(rgb[1], rgb[2]));
}

static int dimmest(const uint8_t rgb[3]) {
    return min_int(rgb[0], min_int(rgb[1], rgb[2]));
}

static int nearest_of_256(const uint8_t rgb[3]) {
    const int grey_step = clamp_int(((rgb[0] + rgb[1] + rgb[2]) / 3 - 3) / 10, 0, 23);
    int cube = 0;
    int cube_error = 0;
    int grey_error = 0;
    for (int channel = 0; channel < 3; channel++) {
        const int level = rgb[channel];
        const int step = level < 48 ? 0 : max_int(1, (level - 35) / 40);
        const int off_cube = level - (step ? 55 + 40 * step : 0);
        const int off_grey = level - (8 + 10 * grey_step);
        cube = 6 * cube + step;
        cube_error += off_cube * off_cube;
        grey_error += off_grey * off_grey;
    }
    return grey_error < cube_error ? GREY_START + grey_step : CUBE_START + cube;
}

static int rich_number(struct colour colour, int colour_count) {
    const bool direct = colour_count >= PALETTE_DIRECT;
    if (colour.kind == COLOUR_DEFAULT)
        return PEN_DEFAULT;
    if (colour.kind == COLOUR_NAMED && (!direct || colour.index < BASIC_COUNT))
        return colour.index;
    if (direct)
        return max_int(BASIC_COUNT, colour.rgb[0] << 16 | colour.rgb[1] << 8 | colour.rgb[2]);
    return nearest_of_256(colour.rgb);
}

static bool is_grey(struct colour colour) {
    return brightest(colour.rgb) - dimmest(colour.rgb) < 48;
}

// Keeps the hue: each channel that is clearly nearer the brightest than the dimmest is on.
static int basic_number(struct colour colour) {
    const int high = brightest(colour.rgb);
    const int low = dimmest(colour.rgb);
    if (colour.kind == COLOUR_DEFAULT)
        return PEN_DEFAULT;
    if (is_grey(colour))
        return high < 128 ? BLACK : WHITE;
    int number = 0;
    for (int channel = 0; channel < 3; channel++)
        number |= (5 * colour.rgb[channel] > 3 * high + 2 * low) << channel;
    return number;
}

static struct colour paper_colour(const struct theme *theme, struct paint paper) {
    return paper.role == ROLE_PLAIN ? theme->background : theme->roles[paper.role];
}

// These are about as bright as each other.
static bool is_pale(int number) {
    return number == GREEN || number == YELLOW || number == CYAN;
}

static struct pen basic_pen(const struct theme *theme, struct style style) {
    const struct colour ink = theme->roles[style.ink.role];
    struct pen pen = {basic_number(ink), basic_number(paper_colour(theme, style.paper)),
                      style.flags};
    const bool is_backdrop = style.paper.role == ROLE_PLAIN || style.paper.role == ROLE_BOARD;
    // On an unknown background, either black or white could vanish.
    if (pen.paper == PEN_DEFAULT && is_grey(ink))
        pen.ink = PEN_DEFAULT;
    else if (pen.ink == pen.paper && pen.ink != PEN_DEFAULT &&
             (style.ink.role != style.paper.role || style.ink.role == ROLE_PLAIN))
        pen.ink = pen.paper == BLACK ? WHITE : BLACK;
    else if (is_backdrop && is_pale(pen.paper) && is_pale(pen.ink))
        pen.ink = BLACK;
    // Bold black comes out grey, which is weaker, and hard to read on a colour.
    if (pen.ink == BLACK)
        pen.flags &= (uint8_t)~STYLE_BOLD;
    return pen;
}

struct pen palette_pen(const struct theme *theme, int colour_count, struct style style) {
    if (colour_count < BASIC_COUNT)
        return (struct pen){PEN_DEFAULT, PEN_DEFAULT, style.flags};
    if (colour_count < 256) {
        if (style.ink.role == ROLE_FAINT)
            style.flags |= STYLE_DIM;
        return basic_pen(theme, style);
    }
    const struct colour ink = shaded(theme->roles[style.ink.role], style.ink.shade);
    const struct colour paper = shaded(paper_colour(theme, style.paper), style.paper.shade);
    return (struct pen){rich_number(ink, colour_count), rich_number(paper, colour_count),
                        style.flags};
}
