#include "store/yaml/map_text.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "base/numbers.h"
#include "store/wording.h"

// A message has room for the names of only so many.
enum { NAMED_MARKS = 3 };

enum tile_use { TILE_UNKNOWN, TILE_FREE, TILE_SINGLE, TILE_TAKEN };

struct legend {
    uint8_t use[UCHAR_MAX + 1];
};

static struct legend legend_of(const struct option *option) {
    struct legend legend = {.use = {[MAP_FLOOR] = TILE_FREE, [' '] = TILE_FREE}};
    for (const struct mark *mark = option->marks; mark && mark->tile; mark++)
        legend.use[(unsigned char)mark->tile] = mark->single ? TILE_SINGLE : TILE_FREE;
    return legend;
}

// Without its trailing blanks.
static struct line row_at(const char *text) {
    const char *end = strchr(text, '\n');
    end = end ? end : strchr(text, '\0');
    struct line row = {text, end, end + (*end != '\0')};
    while (row.end > text && strchr(" \t\r", row.end[-1]))
        row.end--;
    return row;
}

static struct size measure(const char *text) {
    struct size size = {0};
    for (int y = 1; *text; y++) {
        const struct line row = row_at(text);
        if (line_length(row))
            size = (struct size){max_int(size.width, line_length(row)), y};
        text = row.next;
    }
    return size;
}

static bool refuse_tile(const struct option *option, const char *at, struct place place,
                        struct problem *problem) {
    if (*at == '\t')
        return problem_at(problem, place, "a map may not hold tabs; use spaces or '.' for floor");
    struct phrase allowed = {"'.' or a space (floor)"};
    struct phrase suggestion = {0};
    for (const struct mark *mark = option->marks; mark && mark->tile; mark++) {
        if (mark->tile == *at)
            return problem_at(problem, place, "a second '%c'; a map may have only one %s", *at,
                              mark->name);
        if (tolower(mark->tile) == tolower((unsigned char)*at))
            phrase_add(&suggestion, " (did you mean '%c'?)", mark->tile);
        if (mark - option->marks < NAMED_MARKS)
            phrase_add(&allowed, ", '%c' (%s)", mark->tile, mark->name);
        else
            phrase_add(&allowed, "%s %c", mark - option->marks == NAMED_MARKS ? " or one of" : "",
                       mark->tile);
    }
    const char *end = at;
    text_next(&end);
    char tile[8];
    text_fill(tile, sizeof tile, "%.*s", (int)(end - at), at);
    return problem_at(problem, place, "unknown map mark %s%s; use %s", wording_quote(tile).text,
                      suggestion.text, allowed.text);
}

static bool check_tiles(const struct option *option, const char *text, const struct value *value,
                        struct problem *problem) {
    struct legend legend = legend_of(option);
    for (int y = 0; *text; y++) {
        const struct line row = row_at(text);
        for (int x = 0; x < line_length(row); x++) {
            uint8_t *use = &legend.use[(unsigned char)row.start[x]];
            if (*use == TILE_SINGLE)
                *use = TILE_TAKEN;
            else if (*use != TILE_FREE)
                return refuse_tile(option, row.start + x,
                                   value_tile_place(value, (struct point){x, y}), problem);
        }
        text = row.next;
    }
    return true;
}

static struct map fill(const char *text, struct size size) {
    const struct map map = map_filled(size, MAP_FLOOR);
    for (int y = 0; y < size.height; y++) {
        const struct line row = row_at(text);
        char *tiles = map.tiles + grid_index(size, (struct point){0, y});
        const size_t length = (size_t)line_length(row);
        memcpy(tiles, row.start, length);
        if (memchr(tiles, ' ', length))
            for (size_t x = 0; x < length; x++)
                tiles[x] = (char)(tiles[x] == ' ' ? MAP_FLOOR : tiles[x]);
        text = row.next;
    }
    return map;
}

static const char *skip_blank_rows(const char *text, int *count) {
    for (; *text && !line_length(row_at(text)); ++*count)
        text = row_at(text).next;
    return text;
}

bool map_text_parse(const struct option *option, const char *text, struct value *value,
                    struct problem *problem) {
    int blank = 0;
    text = skip_blank_rows(text, &blank);
    value->place = value_tile_place(value, (struct point){0, blank});
    if (!check_tiles(option, text, value, problem))
        return false;
    const struct size size = measure(text);
    const int least = max_int(option->min, 1);
    if (min_int(size.width, size.height) < least || max_int(size.width, size.height) > option->max)
        return problem_at(problem, value->place,
                          "the map is %d by %d tiles; each side must be from %d to %d", size.width,
                          size.height, least, option->max);
    value->map = fill(text, size);
    return true;
}

// Only tiles, with no three letters together, which would be a word.
static bool looks_like_row(const struct legend *legend, struct line line) {
    int letters = 0;
    for (const char *at = line.start; at < line.end; at++) {
        letters = isalpha((unsigned char)*at) ? letters + 1 : 0;
        if (letters == 3 || legend->use[(unsigned char)*at] == TILE_UNKNOWN)
            return false;
    }
    return true;
}

static bool is_prose(const struct legend *legend, struct line line) {
    return line_starts_with(line, '#') && !looks_like_row(legend, line);
}

// A row that starts with a wall and is indented too little is a comment to YAML, and so is each
// such row after it. Away from the map, a rule of '#' is taken for a row only if it would fit.
static bool check_comments(const struct option *option, const struct node *node,
                           const struct source *source, int indent, int width,
                           struct problem *problem) {
    if (node->end.column > 1)
        return true;
    const struct legend legend = legend_of(option);
    struct line whole = source_line(source, node->end.line - 1);
    bool adjoining = line_length(line_trimmed(whole)) > 0;
    for (; whole.next < source->end; adjoining = false) {
        whole = source_line_from(source, whole.next);
        const struct line line = line_trimmed(whole);
        if (line_length(line) && *line.start != '#')
            break;
        const struct line after = line_trimmed(source_line_from(source, whole.next));
        const bool mistyped =
            adjoining && line_length(line) == width && !memchr(line.start, ' ', (size_t)width);
        if (!line_length(line) || (is_prose(&legend, line) && !mistyped) ||
            (line_length(line) == 1 && (!adjoining || is_prose(&legend, after))))
            continue;
        if (adjoining || line_length(line) == width || line.start - whole.start >= indent)
            return problem_at(problem, source_place(source, line.start),
                              "this row would be lost as a comment; indent every row of the map "
                              "alike, with no comment between them, and write '.' for floor at the "
                              "start of the first");
    }
    return true;
}

// Where all rows are as long as each other and walled at both ends, and just one of them starts
// further in or out, it is a slip of the space bar and not floor. Returns that row, or -1.
static int find_shifted_row(const char *text, int height) {
    const int length = line_length(line_trimmed(row_at(text)));
    int flush = 0;
    int last_flush = 0;
    int last_inset = 0;
    for (int y = 0; y < height; y++, text = row_at(text).next) {
        const struct line row = line_trimmed(row_at(text));
        if (line_length(row) != length || *row.start != MAP_WALL || row.end[-1] != MAP_WALL)
            return -1;
        flush += row.start == text;
        *(row.start == text ? &last_flush : &last_inset) = y;
    }
    if (height < 3 || (flush != 1 && flush != height - 1))
        return -1;
    return flush == 1 ? last_flush : last_inset;
}

bool map_text_parse_block(const struct option *option, const struct node *node,
                          const struct source *source, struct value *value,
                          struct problem *problem) {
    int line = node->start.line + 1;
    const char *text = skip_blank_rows(node->text, &line);
    const struct line written = source_line(source, line);
    const int indent = max_int(0, line_length(written) - (int)strcspn(text, "\n"));
    const struct size size = measure(text);
    *value = (struct value){.given = true, .place = {line, indent + 1}};
    if (!check_comments(option, node, source, indent, size.width, problem))
        return false;
    if (!size.height)
        return problem_at(problem, node->start, "the map has no rows; indent them below this line");
    const int shifted = find_shifted_row(text, size.height);
    if (shifted >= 0)
        return problem_at(problem, (struct place){line + shifted, indent + 1},
                          "this row is out of line with the others; indent them alike, or write "
                          "'.' where floor is meant");
    return map_text_parse(option, text, value, problem);
}
