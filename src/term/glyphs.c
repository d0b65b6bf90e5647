#include "term/glyphs.h"

#include <uchar.h>

#include "base/numbers.h"

static const struct {
    char ascii;
    const char32_t *glyphs;
} stand_ins[] = {
    {'-', U"─━╌┄╴╶╸╺–—−▬"},
    {'=', U"═≡"},
    {'|', U"│┃║╎┆╵╷╹╻▌▐▏▕"},
    {'/', U"╱"},
    {'\\', U"╲"},
    {'#', U"█▓■▇▆▉▊"},
    {':', U"▒"},
    {'.', U"░·∙…☆▫"},
    {'"', U"▀▔“”"},
    {'_', U"▄▁▂▃"},
    {'<', U"←◀◂◄‹«"},
    {'>', U"→▶▸►›»❯"},
    {'^', U"↑▲▴"},
    {'v', U"↓▼▾✓"},
    {'O', U"●◉⬤"},
    {'o', U"○◯◦•◇□°"},
    {'*', U"★✦✧✱◆♥"},
    {'x', U"×✕✗╳"},
    {'~', U"≈∼"},
    {'\'', U"‘’"},
};

char glyphs_to_ascii(uint32_t glyph) {
    if (glyph < 0x80)
        return (char)glyph;
    for (int i = 0; i < COUNT_OF(stand_ins); i++)
        for (const char32_t *known = stand_ins[i].glyphs; *known; known++)
            if (*known == glyph)
                return stand_ins[i].ascii;
    if (glyph >= U'─' && glyph <= U'╿')
        return '+'; // every other line is a corner or a junction
    return glyph >= U'▀' && glyph <= U'▟' ? '#' : '?';
}
