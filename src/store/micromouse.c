#include "store/micromouse.h"

#include <ctype.h>
#include <string.h>

#include "games/maze/options.h"

enum { CELL_COLUMNS = 4 }; // from one post to the next

struct line {
    const char *text;
    size_t length; // without trailing space
    int number;
};

struct reader {
    const char *next, *end;
    int lines_read;
};

static struct reader reader_of(const char *text, size_t length) {
    const bool has_bom = length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0;
    return (struct reader){text + (has_bom ? 3 : 0), text + length};
}

// Blank lines are passed over. False at the end.
static bool read_line(struct reader *reader, struct line *line) {
    while (reader->next < reader->end) {
        const char *newline = memchr(reader->next, '\n', (size_t)(reader->end - reader->next));
        const char *stop = newline ? newline : reader->end;
        *line = (struct line){reader->next, (size_t)(stop - reader->next), ++reader->lines_read};
        reader->next = newline ? newline + 1 : stop;
        while (line->length > 0 && isspace((unsigned char)line->text[line->length - 1]))
            line->length--;
        if (line->length > 0)
            return true;
    }
    return false;
}

static char character_at(const struct line *line, int column) {
    return (char)((size_t)column < line->length ? line->text[column] : ' ');
}

static bool is_post(char character) {
    return character == 'o' || character == 'O' || character == '+';
}

bool micromouse_recognise(const char *text, size_t length) {
    struct reader reader = reader_of(text, length);
    struct line line;
    return read_line(&reader, &line) && line.length > CELL_COLUMNS && is_post(line.text[0]) &&
           (memcmp(line.text + 1, "--", 2) == 0 || memcmp(line.text + 1, "   ", 3) == 0);
}

struct parser {
    struct map map;
    struct problem *problem;
    bool has_start, has_goal;
    struct place origin; // see note_goal
};

static bool refuse(struct parser *parser, const struct line *line, int column, const char *why) {
    return problem_at(parser->problem, (struct place){line->number, column + 1}, "%s", why);
}

// Tiles are narrower than the text. The only problem that the rules can find later is at the first
// goal, so the map is given the place from which that tile comes out right.
static void note_goal(struct parser *parser, const struct line *line, struct point tile) {
    if (!parser->has_goal)
        parser->origin = (struct place){line->number - tile.y, 1 + tile.x};
    parser->has_goal = true;
}

static bool read_cell(struct parser *parser, const struct line *line, struct point at, char *tile) {
    for (int column = 2 * at.x - 1; column <= 2 * at.x + 1; column++) {
        const int mark = toupper((unsigned char)character_at(line, column));
        if (mark == ' ')
            continue;
        if ((mark != 'S' && mark != 'G') || *tile != MAP_FLOOR)
            return refuse(parser, line, column, "a cell holds only spaces and one S or G");
        if (mark == 'S' && parser->has_start)
            return refuse(parser, line, column, "a second start; a maze has at most one S");
        *tile = mark == 'S' ? MARK_START : MARK_EXIT;
        parser->has_start |= mark == 'S';
        if (mark == 'G')
            note_goal(parser, line, at);
    }
    return true;
}

static bool read_tile(struct parser *parser, const struct line *line, struct point at) {
    char *tile = &parser->map.tiles[grid_index(parser->map.size, at)];
    const int column = 2 * at.x;
    const char middle = character_at(line, column);
    if (at.x % 2 && at.y % 2)
        return read_cell(parser, line, at, tile);
    if (middle != ' ')
        *tile = MAP_WALL;
    if (at.y % 2)
        return middle == '|' || middle == ' ' ||
               refuse(parser, line, column, "expected a wall '|' or a space");
    if (at.x % 2 == 0)
        return is_post(middle) || refuse(parser, line, column, "expected a post 'o'");
    return ((middle == '-' || middle == ' ') && character_at(line, column - 1) == middle &&
            character_at(line, column + 1) == middle) ||
           refuse(parser, line, column - 1, "expected a wall '---' or three spaces");
}

static bool read_rows(struct parser *parser, struct reader reader) {
    const int columns = 2 * parser->map.size.width - 1;
    struct line line;
    for (int y = 0; read_line(&reader, &line); y++) {
        for (int x = 0; x < parser->map.size.width; x++)
            if (!read_tile(parser, &line, (struct point){x, y}))
                return false;
        if (line.length > (size_t)columns)
            return refuse(parser, &line, columns, "this row runs past the first row's last post");
        if (y + 1 == parser->map.size.height && y % 2)
            return refuse(parser, &line, 0, "the maze stops short; end it with a row of posts");
    }
    return true;
}

static bool measure(struct parser *parser, struct reader reader, struct size *size) {
    struct line first = {.number = 1};
    struct line line;
    read_line(&reader, &first);
    const size_t cells = first.length ? (first.length - 1) / CELL_COLUMNS : 0;
    int rows = 1;
    while (rows <= MAZE_TILE_LIMIT && read_line(&reader, &line))
        rows++;
    parser->origin = (struct place){first.number, 1};
    if (cells < 1 || cells > MAZE_ROOM_LIMIT || rows < 2 || rows > MAZE_TILE_LIMIT)
        return problem_at(parser->problem, parser->origin,
                          "a Micromouse maze has from 1 to %d cells each way", MAZE_ROOM_LIMIT);
    *size = (struct size){2 * (int)cells + 1, rows};
    return true;
}

static bool mark_free_cell(struct map *map, int column, int row, char mark) {
    char *tile = &map->tiles[grid_index(map->size, (struct point){2 * column + 1, 2 * row + 1})];
    if (*tile != MAP_FLOOR)
        return false;
    *tile = mark;
    return true;
}

static bool add_usual_marks(struct parser *parser) {
    const struct size cells = {parser->map.size.width / 2, parser->map.size.height / 2};
    if (!parser->has_start && !mark_free_cell(&parser->map, 0, cells.height - 1, MARK_START))
        return problem_at(parser->problem, parser->origin,
                          "the maze has no start; mark one with S");
    if (parser->has_goal)
        return true;
    const struct line first = {.number = parser->origin.line};
    for (int row = (cells.height - 1) / 2; row <= cells.height / 2; row++)
        for (int column = (cells.width - 1) / 2; column <= cells.width / 2; column++)
            if (mark_free_cell(&parser->map, column, row, MARK_EXIT))
                note_goal(parser, &first, (struct point){2 * column + 1, 0});
    return parser->has_goal ||
           problem_at(parser->problem, parser->origin, "the maze has no goal; mark one with G");
}

bool micromouse_parse(const char *text, size_t length, struct level *level,
                      struct problem *problem) {
    const struct reader reader = reader_of(text, length);
    struct parser parser = {.problem = problem};
    struct size size = {0};
    if (!measure(&parser, reader, &size))
        return false;
    parser.map = map_filled(size, MAP_FLOOR);
    if (!read_rows(&parser, reader) || !add_usual_marks(&parser)) {
        map_free(&parser.map);
        return false;
    }
    *level = level_defaults(&maze_game);
    settings_put(&level->settings, MAZE_MAP,
                 (struct value){.map = parser.map, .place = parser.origin});
    return true;
}
