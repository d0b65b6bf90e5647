#include "screens/editor/placements.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"

// Where the table and its members are among the options. `option` is -1 if the game has none.
struct table {
    int option, kind, x, y;
};

static struct table find_table(const struct option *options) {
    for (int i = 0; options[i].key; i++) {
        const struct option *members = options[i].members;
        if (options[i].type == OPTION_TABLE && options_find(members, "x") >= 0)
            return (struct table){i, options_find(members, "kind"), options_find(members, "x"),
                                  options_find(members, "y")};
    }
    return (struct table){-1};
}

static const struct value *list_in(const struct settings *settings, int option) {
    static const struct value none = {0};
    return option < 0 ? &none : &settings->values[option];
}

static struct point tile_of_row(struct table table, const struct value *row) {
    return (struct point){row->items[table.x].number, row->items[table.y].number};
}

static const char *kind_of_row(const struct settings *settings, struct table table,
                               const struct value *row) {
    return settings->options[table.option]
        .members[table.kind]
        .choices[row->items[table.kind].number];
}

// Rows count from the bottom.
static struct point tile_of_move(const struct value *move, struct size size) {
    return (struct point){tolower((unsigned char)*move->text) - 'a',
                          size.height - (int)strtol(move->text + 1, NULL, 10)};
}

void placements_visit(const struct settings *settings, struct size size,
                      void (*visit)(void *context, struct placement placement), void *context) {
    const struct table table = find_table(settings->options);
    const struct value *rows = list_in(settings, table.option);
    for (int i = 0; i < rows->count; i++)
        visit(context, (struct placement){tile_of_row(table, &rows->items[i]),
                                          kind_of_row(settings, table, &rows->items[i])});
    const struct value *moves = list_in(settings, options_find(settings->options, "moves"));
    for (int i = 0; i < moves->count; i++)
        visit(context, (struct placement){tile_of_move(&moves->items[i], size), NULL, i + 1});
}

static struct value list_with_room(int count) {
    return (struct value){.items = memory_zeroed((size_t)count, sizeof(struct value))};
}

// A list that loses its last item leaves the file.
static void replace_list(struct history *history, int option, struct value list) {
    list.given = list.count > 0;
    history_set(history, option, list);
}

bool placements_paint(struct history *history, struct point at, const char *kind) {
    const struct table table = find_table(history->settings->options);
    const struct value *rows = list_in(history->settings, table.option);
    bool covers = false;
    for (int i = 0; i < rows->count; i++) {
        if (!point_equal(tile_of_row(table, &rows->items[i]), at))
            continue;
        if (strcmp(kind_of_row(history->settings, table, &rows->items[i]), kind) == 0)
            return true;
        covers = true;
    }
    if (!covers)
        return false;
    struct value kept = list_with_room(rows->count);
    for (int i = 0; i < rows->count; i++)
        if (!point_equal(tile_of_row(table, &rows->items[i]), at))
            kept.items[kept.count++] = value_copy(&rows->items[i]);
    replace_list(history, table.option, kept);
    return false;
}

struct reshaping {
    const struct map *old, *fresh;
    enum mirror mirror;
    const struct mark *marks;
};

static bool is_single(const struct mark *marks, char tile) {
    while (marks->tile && marks->tile != tile)
        marks++;
    return marks->single;
}

static struct point moved(const struct reshaping *change, struct point at) {
    return shape_is_flip(change->mirror) ? shape_image(change->old->size, change->mirror, at) : at;
}

static bool survives(const struct reshaping *change, struct point at) {
    const struct point to = moved(change, at);
    return grid_contains(change->fresh->size, to) &&
           map_tile(change->fresh, to) == map_tile(change->old, at) &&
           !shape_is_covered(change->old->size, change->mirror, at);
}

static void add_row(struct value *list, struct table table, const struct value *row,
                    struct point at) {
    struct value *copy = &list->items[list->count++];
    *copy = value_copy(row);
    copy->items[table.x].number = at.x;
    copy->items[table.y].number = at.y;
}

// A row that names no tile of the old map stays as it is.
static void follow_rows(struct history *history, const struct reshaping *change) {
    const struct table table = find_table(history->settings->options);
    const struct value *rows = list_in(history->settings, table.option);
    if (!rows->count)
        return;
    const struct size size = change->old->size;
    const int most = history->settings->options[table.option].max;
    struct value list = list_with_room(2 * rows->count);
    for (int i = 0; i < rows->count; i++) {
        const struct point at = tile_of_row(table, &rows->items[i]);
        if (!grid_contains(size, at))
            add_row(&list, table, &rows->items[i], at);
        else if (survives(change, at))
            add_row(&list, table, &rows->items[i], moved(change, at));
    }
    for (int i = 0; i < rows->count && list.count != most; i++) {
        const struct point at = tile_of_row(table, &rows->items[i]);
        const struct point image = shape_image(size, change->mirror, at);
        if (grid_contains(size, at) && shape_is_covered(size, change->mirror, image) &&
            !is_single(change->marks, map_tile(change->fresh, image)))
            add_row(&list, table, &rows->items[i], image);
    }
    replace_list(history, table.option, list);
}

static void follow_moves(struct history *history, const struct reshaping *change) {
    const int option = options_find(history->settings->options, "moves");
    const struct value *moves = list_in(history->settings, option);
    const struct size size = change->fresh->size;
    if (!moves->count ||
        (!shape_is_flip(change->mirror) && size.height == change->old->size.height))
        return;
    struct value list = list_with_room(moves->count);
    for (int i = 0; i < moves->count; i++) {
        const struct point at = moved(change, tile_of_move(&moves->items[i], change->old->size));
        if (!grid_contains(size, at))
            break;
        list.items[list.count++] = (struct value){
            .given = true, .text = text_format("%c%d", 'a' + at.x, size.height - at.y)};
    }
    replace_list(history, option, list);
}

void placements_follow(struct history *history, const struct map *old, const struct map *fresh,
                       enum mirror mirror, const struct mark *marks) {
    const struct reshaping change = {old, fresh, mirror, marks};
    follow_rows(history, &change);
    follow_moves(history, &change);
}
