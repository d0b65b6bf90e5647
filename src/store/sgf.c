#include "store/sgf.h"

#include <ctype.h>
#include <string.h>

#include "base/numbers.h"
#include "games/gomoku/gomoku.h"
#include "store/transcript.h"
#include "store/yaml/source.h"

enum {
    GOMOKU_DEFAULT_SIZE = 15,
    GO_DEFAULT_SIZE = 19, // on boards up to this size, "tt" is a pass
    VALUE_LIMIT = 56,     // longer values are comments, or names that can be cut short
};

struct reader {
    const char *at, *end;
    struct place place;
    struct problem *problem;

    struct transcript game;
    bool sized;
    char players[2][VALUE_LIMIT];
    int reach;                // the board that the stones set out beforehand need
    struct place reach_place; // and the stone that needs it
};

struct property {
    char name[4];
    char value[VALUE_LIMIT];
    struct place place;
};

static int peek(const struct reader *reader) {
    return reader->at < reader->end ? (unsigned char)*reader->at : EOF;
}

static char take(struct reader *reader) {
    const char byte = *reader->at++;
    if (byte == '\n')
        reader->place = (struct place){reader->place.line + 1, 1};
    else
        reader->place.column += !source_continues_character(byte);
    return byte;
}

static int peek_past_spaces(struct reader *reader) {
    while (isspace(peek(reader)))
        take(reader);
    return peek(reader);
}

static struct reader reader_of(const char *text, size_t length, struct problem *problem) {
    const bool marked = length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0;
    return (struct reader){
        text + (marked ? 3 : 0), text + length, {1, 1}, problem, .game.size = GOMOKU_DEFAULT_SIZE};
}

bool sgf_recognise(const char *text, size_t length) {
    struct reader reader = reader_of(text, length, NULL);
    return peek_past_spaces(&reader) == '(';
}

// A value is taken as bytes: a file may be in any encoding, whatever it claims.
static bool read_value(struct reader *reader, struct property *property) {
    property->place = reader->place;
    take(reader);
    size_t length = 0;
    for (bool escaped = false; peek(reader) != EOF;) {
        const char byte = take(reader);
        if (byte == ']' && !escaped) {
            property->value[length] = 0;
            return true;
        }
        escaped = byte == '\\' && !escaped;
        if (!escaped && length + 1 < VALUE_LIMIT && (unsigned char)byte >= ' ')
            property->value[length++] = byte;
    }
    return problem_at(reader->problem, property->place, "this [ is never closed by a ]");
}

static bool read_point(const char *letters, struct point *at) {
    if (!letters[0])
        return false;
    *at = (struct point){letters[0] - 'a', letters[1] - 'a'};
    return grid_contains((struct size){GOBAN_MAX_SIZE, GOBAN_MAX_SIZE}, *at);
}

static bool refuse_point(struct reader *reader, const struct property *property) {
    return problem_at(reader->problem, property->place,
                      "%s needs a point on the board: two small letters, such as hh",
                      property->name);
}

static bool take_move(struct reader *reader, const struct property *property, enum stone side) {
    struct transcript *game = &reader->game;
    const char *value = property->value;
    // A pass may close a game. One in the middle shows up as a move out of turn.
    if (!value[0] || (strcmp(value, "tt") == 0 && game->size <= GO_DEFAULT_SIZE))
        return true;
    struct point at;
    if (!read_point(value, &at) || value[2])
        return refuse_point(reader, property);
    if (game->move_count == 0)
        game->first = side;
    if ((side != game->first) != game->move_count % 2)
        return problem_at(reader->problem, property->place,
                          "%s moves twice running; the sides must take turns",
                          gomoku_side_name(side));
    return transcript_add(game, at, property->place, reader->problem);
}

// A point, or a rectangle of them such as "aa:cc".
static bool take_stones(struct reader *reader, const struct property *property, char tile) {
    const char *value = property->value;
    struct point from;
    struct point to;
    if (!read_point(value, &from) || !read_point(value[2] == ':' ? value + 3 : value, &to) ||
        strlen(value) != (value[2] == ':' ? 5 : 2))
        return refuse_point(reader, property);
    if (to.x < from.x || to.y < from.y)
        return problem_at(reader->problem, property->place,
                          "a rectangle runs from its top left to its bottom right, such as aa:cc");
    if (reader->game.move_count)
        return problem_at(reader->problem, property->place,
                          "%s changes the board in mid-game; stones can be set out only before "
                          "the first move",
                          property->name);
    for (int y = from.y; y <= to.y; y++)
        for (int x = from.x; x <= to.x; x++)
            reader->game.stones[y][x] = tile;
    if (max_int(to.x, to.y) >= reader->reach) {
        reader->reach = max_int(to.x, to.y) + 1;
        reader->reach_place = property->place;
    }
    return true;
}

static bool take_size(struct reader *reader, const struct property *property) {
    char *end = NULL;
    const long width = strtol(property->value, &end, 10);
    const long height = *end == ':' ? strtol(end + 1, &end, 10) : width;
    if (*end || end == property->value)
        return problem_at(reader->problem, property->place, "SZ needs a number, such as 15");
    reader->sized = true;
    return transcript_set_size(&reader->game, width, height, property->place, reader->problem);
}

// Gomoku is 4, but programs also borrow Go's number, and 5.
static bool take_game(struct reader *reader, const struct property *property) {
    const char *number = property->value;
    if (strlen(number) != 1 || !strchr("145", number[0]))
        return problem_at(reader->problem, property->place,
                          "this is a record of another game; gomoku is GM[4]");
    if (number[0] == '1' && !reader->sized)
        reader->game.size = GO_DEFAULT_SIZE;
    return true;
}

// A name in another encoding is left out, rather than shown as rubbish.
static void take_name(char *name, const char *value) {
    for (const char *rest = value; *rest;) {
        const uint32_t character = text_next(&rest);
        if (character == TEXT_REPLACEMENT || text_is_control(character))
            return;
    }
    text_fill(name, VALUE_LIMIT, "%s", value);
}

static bool take_property(struct reader *reader, const struct property *property) {
    const char *name = property->name;
    const enum stone side = strchr(name, 'W') ? STONE_WHITE : STONE_BLACK;
    if (strcmp(name, "B") == 0 || strcmp(name, "W") == 0)
        return take_move(reader, property, side);
    if (strcmp(name, "AB") == 0 || strcmp(name, "AW") == 0)
        return take_stones(reader, property, gomoku_tile(side));
    if (strcmp(name, "AE") == 0)
        return take_stones(reader, property, 0);
    if (strcmp(name, "SZ") == 0)
        return take_size(reader, property);
    if (strcmp(name, "GM") == 0)
        return take_game(reader, property);
    if (strcmp(name, "RU") == 0)
        transcript_set_rule(&reader->game, property->value);
    else if (strcmp(name, "PL") == 0 && !reader->game.move_count)
        reader->game.first = property->value[0] == 'W' ? STONE_WHITE : STONE_BLACK;
    else if (strcmp(name, "PB") == 0 || strcmp(name, "PW") == 0)
        take_name(reader->players[side], property->value);
    else if (strcmp(name, "GN") == 0)
        take_name(reader->game.name, property->value);
    return true;
}

// Old files pad names with small letters: "Black" is B.
static bool read_property(struct reader *reader, bool on_main_line) {
    struct property property = {0};
    const struct place start = reader->place;
    for (size_t length = 0; isalpha(peek(reader));) {
        const char letter = take(reader);
        if (isupper((unsigned char)letter) && length + 1 < sizeof property.name)
            property.name[length++] = letter;
    }
    if (!property.name[0] || peek_past_spaces(reader) != '[')
        return problem_at(reader->problem, start,
                          "expected a property such as B[hh], a semicolon or a bracket");
    while (peek_past_spaces(reader) == '[')
        if (!read_value(reader, &property) || (on_main_line && !take_property(reader, &property)))
            return false;
    return true;
}

// The main line is everything before the first closing bracket, so a count stands in for a stack.
static bool read_game(struct reader *reader) {
    if (peek_past_spaces(reader) != '(')
        return problem_at(reader->problem, reader->place, "a game starts with (;");
    bool on_main_line = true;
    size_t depth = 0;
    do {
        const int next = peek_past_spaces(reader);
        if (next == EOF)
            return problem_at(reader->problem, reader->place,
                              "the file ends in the middle of the game; a ) is missing");
        if (next == '(' || next == ')' || next == ';')
            take(reader);
        else if (!read_property(reader, on_main_line))
            return false;
        depth = depth + (next == '(') - (next == ')');
        on_main_line = on_main_line && next != ')';
    } while (depth > 0);
    return true;
}

bool sgf_parse(const char *text, size_t length, struct record *record, struct problem *problem) {
    struct reader reader = reader_of(text, length, problem);
    struct transcript *game = &reader.game;
    if (!read_game(&reader))
        return false;
    if (reader.reach > game->size)
        return problem_at(problem, reader.reach_place, "this stone is off the %dx%d board",
                          game->size, game->size);
    if (reader.players[STONE_BLACK][0] && reader.players[STONE_WHITE][0])
        text_fill(game->name, sizeof game->name, "%s v %s", reader.players[STONE_BLACK],
                  reader.players[STONE_WHITE]);
    return transcript_record(game, record, problem);
}

static char side_letter(enum stone side) {
    return gomoku_side_name(side)[0];
}

static void write_point(struct point at, FILE *stream) {
    fprintf(stream, "[%c%c]", 'a' + at.x, 'a' + at.y);
}

static void write_name(const char *name, FILE *stream) {
    fputs("GN[", stream);
    for (; *name; name++) {
        if (*name == ']' || *name == '\\')
            fputc('\\', stream);
        fputc(*name, stream);
    }
    fputc(']', stream);
}

static void write_stones(const struct map *map, enum stone side, FILE *stream) {
    bool named = false;
    for (int i = 0; i < (int)grid_area(map->size); i++) {
        if (map->tiles[i] != gomoku_tile(side))
            continue;
        if (!named)
            fprintf(stream, "\nA%c", side_letter(side));
        named = true;
        write_point(grid_point(map->size, i), stream);
    }
}

bool sgf_write(const struct record *record, FILE *stream) {
    const struct level *level = &record->level;
    struct gomoku game;
    if (level->game != &gomoku_game || !gomoku_set_up(&game, level, &(struct problem){0}))
        return false;
    for (size_t i = 0; i < record->actions.count; i++)
        if (!gomoku_rules.update(&game, record->actions.items[i], NULL))
            return false;

    fprintf(stream, "(;FF[4]GM[4]CA[UTF-8]SZ[%d]RU[%s]", game.goban.size,
            gomoku_game.options[GOMOKU_RULE].choices[game.goban.rule]);
    if (level->name)
        write_name(level->name, stream);
    if (game.ending == GOMOKU_FIVE)
        fprintf(stream, "RE[%c+]", side_letter(game.winner));
    else if (game.ending == GOMOKU_NO_ROOM)
        fputs("RE[0]", stream);
    if (gomoku_mover(&game, 0) == STONE_WHITE)
        fputs("PL[W]", stream);
    for (enum stone side = STONE_BLACK; side <= STONE_WHITE; side++)
        write_stones(&level_value(level, GOMOKU_MAP)->map, side, stream);
    for (int i = 0; i < game.move_count; i++) {
        fprintf(stream, "%s;%c", i % 10 ? "" : "\n", side_letter(gomoku_mover(&game, i)));
        write_point(gomoku_point(&game, game.moves[i]), stream);
    }
    fputs(")\n", stream);
    return true;
}
