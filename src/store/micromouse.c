#include "store/micromouse.h"

#include <ctype.h>
#include <string.h>

#include "games/maze/options.h"
#include "store/yaml/source.h"

enum { CELL_COLUMNS = 4 }; // from one post to the next

struct row {
    const char *text;
    size_t length; // without trailing space
    int number;    // of its line
};

struct reader {
    const struct source *source;
    const char *next;
    int lines_read;
};

// Blank lines are passed over. False at the end.
static bool next_row(struct reader *reader, struct row *row) {
    while (reader->next < reader->source->end) {
        const struct line line = source_line_from(reader->source, reader->next);
        const struct line trimmed = line_trimmed(line);
        reader->next = line.next;
        reader->lines_read++;
        if (line_length(trimmed) > 0) {
            *row = (struct row){line.start, (size_t)(trimmed.end - line.start), reader->lines_read};
            return true;
        }
    }
    return false;
}

static char character_at(const struct row *row, int column) {
    return (char)((size_t)column < row->length ? row->text[column] : ' ');
}

static bool is_post(char character) {
    return character == 'o' || character == 'O' || character == '+';
}

bool micromouse_recognise(const char *text, size_t length) {
    struct source source = source_open(text, length);
    struct row row;
    const bool recognised =
        next_row(&(struct reader){&source, source.text, 0}, &row) && row.length > CELL_COLUMNS &&
        is_post(row.text[0]) &&
        (memcmp(row.text + 1, "--", 2) == 0 || memcmp(row.text + 1, "   ", 3) == 0);
    source_close(&source);
    return recognised;
}

struct parser {
    struct map map;
    struct problem *problem;
    bool has_start, has_goal;
    struct place origin; // see note_goal
};

static bool refuse(struct parser *parser, const struct row *row, int column, const char *why) {
    return problem_at(parser->problem, (struct place){row->number, column + 1}, "%s", why);
}

// Tiles are narrower than the text. The only problem that the rules can find later is at the first
// goal, so the map is given the place from which that tile comes out right.
static void note_goal(struct parser *parser, const struct row *row, struct point tile) {
    if (!parser->has_goal)
        parser->origin = (struct place){row->number - tile.y, 1 + tile.x};
    parser->has_goal = true;
}

static bool read_cell(struct parser *parser, const struct row *row, struct point at, char *tile) {
    for (int column = 2 * at.x - 1; column <= 2 * at.x + 1; column++) {
        const int mark = toupper((unsigned char)character_at(row, column));
        if (mark == ' ')
            continue;
        if ((mark != 'S' && mark != 'G') || *tile != MAP_FLOOR)
            return refuse(parser, row, column, "a cell holds only spaces and one S or G");
        if (mark == 'S' && parser->has_start)
            return refuse(parser, row, column, "a second start; a maze has at most one S");
        *tile = mark == 'S' ? MARK_START : MARK_EXIT;
        parser->has_start |= mark == 'S';
        if (mark == 'G')
            note_goal(parser, row, at);
    }
    return true;
}

static bool read_tile(struct parser *parser, const struct row *row, struct point at) {
    char *tile = &parser->map.tiles[grid_index(parser->map.size, at)];
    const int column = 2 * at.x;
    const char middle = character_at(row, column);
    if (at.x % 2 && at.y % 2)
        return read_cell(parser, row, at, tile);
    if (middle != ' ')
        *tile = MAP_WALL;
    if (at.y % 2)
        return middle == '|' || middle == ' ' ||
               refuse(parser, row, column, "expected a wall '|' or a space");
    if (at.x % 2 == 0)
        return is_post(middle) || refuse(parser, row, column, "expected a post 'o'");
    return ((middle == '-' || middle == ' ') && character_at(row, column - 1) == middle &&
            character_at(row, column + 1) == middle) ||
           refuse(parser, row, column - 1, "expected a wall '---' or three spaces");
}

static bool read_rows(struct parser *parser, struct reader reader) {
    const int columns = 2 * parser->map.size.width - 1;
    struct row row;
    for (int y = 0; next_row(&reader, &row); y++) {
        for (int x = 0; x < parser->map.size.width; x++)
            if (!read_tile(parser, &row, (struct point){x, y}))
                return false;
        if (row.length > (size_t)columns)
            return refuse(parser, &row, columns, "this row runs past the first row's last post");
        if (y + 1 == parser->map.size.height && y % 2)
            return refuse(parser, &row, 0, "the maze stops short; end it with a row of posts");
    }
    return true;
}

static bool measure(struct parser *parser, struct reader reader, struct size *size) {
    struct row first = {.number = 1};
    struct row row;
    next_row(&reader, &first);
    const size_t cells = first.length ? (first.length - 1) / CELL_COLUMNS : 0;
    int rows = 1;
    while (rows <= MAZE_TILE_LIMIT && next_row(&reader, &row))
        rows++;
    parser->origin = (struct place){first.number, 1};
    if (cells < 1 || cells > MAZE_ROOM_LIMIT || rows < 2 || rows > MAZE_TILE_LIMIT)
        return problem_at(parser->problem, parser->origin,
                          "a Micromouse maze has from 1 to %d cells each way", MAZE_ROOM_LIMIT);
    *size = (struct size){2 * (int)cells + 1, rows};
    return true;
}

static bool mark_free_cell(struct map *map, int x, int y, char mark) {
    char *tile = &map->tiles[grid_index(map->size, (struct point){2 * x + 1, 2 * y + 1})];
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
    const struct row first = {.number = parser->origin.line};
    for (int y = (cells.height - 1) / 2; y <= cells.height / 2; y++)
        for (int x = (cells.width - 1) / 2; x <= cells.width / 2; x++)
            if (mark_free_cell(&parser->map, x, y, MARK_EXIT))
                note_goal(parser, &first, (struct point){2 * x + 1, 0});
    return parser->has_goal ||
           problem_at(parser->problem, parser->origin, "the maze has no goal; mark one with G");
}

static bool read_maze(struct parser *parser, const struct source *source) {
    const struct reader reader = {source, source->text, 0};
    struct size size = {0};
    if (!measure(parser, reader, &size))
        return false;
    parser->map = map_filled(size, MAP_FLOOR);
    return read_rows(parser, reader) && add_usual_marks(parser);
}

bool micromouse_parse(const char *text, size_t length, struct level *level,
                      struct problem *problem) {
    struct source source = source_open(text, length);
    struct parser parser = {.problem = problem};
    const bool parsed = read_maze(&parser, &source);
    source_close(&source);
    if (!parsed) {
        map_free(&parser.map);
        return false;
    }
    *level = level_defaults(&maze_game);
    settings_put(&level->settings, MAZE_MAP,
                 (struct value){.map = parser.map, .place = parser.origin});
    return true;
}
