#include "store/yaml/splice.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "store/yaml/emit.h"

// Every edit copies the old text up to some point, writes something, and skips what it replaces.
// It writes '\n' for a line break, and that becomes whatever the file uses.
struct splice {
    const struct source *source;
    const char *line_break;
    const char *copied; // how far the old text has been dealt with
    struct draft result;
    struct draft fresh; // written since the last copy
    FILE *out;          // its stream

    const struct key_path *path;
    const struct option *option;
    const struct value *value;
};

static void flush_fresh(struct splice *splice) {
    char *fresh = draft_close(&splice->fresh);
    const char *at = fresh;
    for (const char *end; (end = strchr(at, '\n')); at = end + 1) {
        fwrite(at, 1, (size_t)(end - at), splice->result.stream);
        fputs(splice->line_break, splice->result.stream);
    }
    fputs(at, splice->result.stream);
    free(fresh);
}

static void start_fresh(struct splice *splice) {
    draft_open(&splice->fresh);
    splice->out = splice->fresh.stream;
}

// What is written next takes the place of the old text from `from` to `to`.
static void cut(struct splice *splice, const char *from, const char *to) {
    flush_fresh(splice);
    if (from > splice->copied)
        fwrite(splice->copied, 1, (size_t)(from - splice->copied), splice->result.stream);
    splice->copied = to > splice->copied ? to : splice->copied;
    start_fresh(splice);
}

static void insert_after(struct splice *splice, struct line line) {
    cut(splice, line.next, line.next);
    if (line.end == line.next && line.start < line.end)
        fputc('\n', splice->out);
}

static const char *start_of(const struct splice *splice, const struct node *node) {
    return source_at(splice->source, node->start);
}

// Not counting the blank lines after a block.
static const char *end_of(const struct splice *splice, const struct node *node) {
    const char *start = start_of(splice, node);
    const char *end = source_at(splice->source, node->end);
    while (end > start && strchr(" \t\r\n", end[-1]))
        end--;
    return end;
}

static struct line first_line(const struct splice *splice, const struct node *node) {
    return source_line(splice->source, node->start.line);
}

static struct line last_line(const struct splice *splice, const struct node *node) {
    return source_line(splice->source, source_place(splice->source, end_of(splice, node)).line);
}

static int indent_of(struct line line) {
    return (int)(line_trimmed(line).start - line.start);
}

// A comment that is indented further than a key goes on from the one beside its value.
static struct line with_comments_below(const struct splice *splice, struct line line, int indent) {
    for (;;) {
        const struct line next = source_line_from(splice->source, line.next);
        if (!line_starts_with(line_trimmed(next), '#') || indent_of(next) <= indent)
            return line;
        line = next;
    }
}

static struct line top_of_comments_above(const struct splice *splice, const struct node *key) {
    struct line top = {0};
    struct line line = source_line(splice->source, 1);
    for (int number = 1; number < key->start.line; number++) {
        if (!line_starts_with(line_trimmed(line), '#') || indent_of(line) >= key->start.column)
            top.start = NULL;
        else if (!top.start)
            top = line;
        line = source_line_from(splice->source, line.next);
    }
    return top.start ? top : line;
}

// The entry, inside those of its sections, from `depth` on, that the text lacks.
static void write_block(const struct splice *splice, int depth, int indent) {
    for (; depth < splice->path->depth; depth++, indent += 2)
        fprintf(splice->out, "%*s%s:\n", indent, "", splice->path->sections[depth]);
    emit_entry(splice->out, indent, splice->option, splice->value);
    // A comment right under a map could be taken for one of its rows.
    const struct line below = line_trimmed(source_line_from(splice->source, splice->copied));
    if (splice->option->type == OPTION_MAP && line_starts_with(below, '#'))
        fputc('\n', splice->out);
}

static void write_flow(const struct splice *splice, int depth) {
    for (int i = depth; i < splice->path->depth; i++)
        fprintf(splice->out, "%s: {", splice->path->sections[i]);
    fprintf(splice->out, "%s: ", splice->option->key);
    emit_inline(splice->out, splice->option, splice->value);
    for (int i = depth; i < splice->path->depth; i++)
        fputc('}', splice->out);
}

static void add_to_nothing(struct splice *splice, const struct node *node, int depth) {
    if (node->text && *node->text)
        cut(splice, start_of(splice, node), end_of(splice, node));
    const struct source *source = splice->source;
    const int line = depth ? node->end.line : source_place(source, source->end).line;
    const int indent = depth ? node[-1].start.column + 1 : 0;
    insert_after(splice, with_comments_below(splice, source_line(source, line), indent));
    write_block(splice, depth, indent);
}

// At the end of the mapping, but above a map that ends it.
static void add_to_mapping(struct splice *splice, const struct node *mapping, int depth) {
    if (mapping->flow) {
        const char *at = mapping->count ? end_of(splice, &mapping->children[mapping->count - 1])
                                        : end_of(splice, mapping) - 1;
        cut(splice, at, at);
        fputs(mapping->count ? ", " : "", splice->out);
        write_flow(splice, depth);
        return;
    }
    const struct node *last = &mapping->children[mapping->count - 1];
    const int indent = mapping->start.column - 1;
    if (last == node_find(mapping, "map")) {
        const char *at = top_of_comments_above(splice, last - 1).start;
        cut(splice, at, at);
    } else {
        insert_after(splice, with_comments_below(splice, last_line(splice, last), indent));
    }
    write_block(splice, depth, indent);
}

static void remove_entry(struct splice *splice, const struct node *mapping,
                         const struct node *node) {
    const struct node *key = node - 1;
    if (!mapping->flow) {
        const struct line last = last_line(splice, node);
        cut(splice, first_line(splice, key).start,
            with_comments_below(splice, last, key->start.column - 1).next);
    } else if (node + 1 < mapping->children + mapping->count) {
        cut(splice, start_of(splice, key), start_of(splice, node + 1));
    } else if (key > mapping->children) {
        cut(splice, end_of(splice, key - 1), end_of(splice, node));
    } else {
        cut(splice, start_of(splice, key), end_of(splice, mapping) - 1);
    }
}

static bool row_matches(struct line line, int indent, const char *tiles, int width) {
    if (line_length(line) == indent + width && !memcmp(line.start + indent, tiles, (size_t)width))
        return true;
    for (int x = 0; x < width; x++) {
        const int typed = indent + x < line_length(line) ? line.start[indent + x] : ' ';
        if ((isblank(typed) || typed == MAP_FLOOR) ? tiles[x] != MAP_FLOOR : tiles[x] != typed)
            return false;
    }
    return true;
}

// Floor at either end of a row is always '.', since a space there would be lost.
static void write_row(FILE *out, int indent, const char *tiles, int width, bool spaces) {
    fprintf(out, "%*s", indent, "");
    char *row = memory_copy(tiles, (size_t)width, 1);
    for (int x = 1; spaces && x < width - 1; x++)
        row[x] = (char)(row[x] == MAP_FLOOR ? ' ' : row[x]);
    fwrite(row, 1, (size_t)width, out);
    free(row);
}

struct block {
    struct line first, last;
    struct size size;
    int indent;
    bool spaces; // it has them for floor
};

static struct block survey_block(const struct splice *splice, const struct node *node) {
    struct block block = {.first = first_line(splice, node), .last = last_line(splice, node)};
    do
        block.first = source_line_from(splice->source, block.first.next);
    while (block.first.start < block.last.start && !line_length(line_trimmed(block.first)));
    block.indent = indent_of(block.first);
    int right = 0;
    for (struct line line = block.first; line.start < block.last.next; block.size.height++) {
        const struct line row = line_trimmed(line);
        if (line_length(row)) {
            block.indent = min_int(block.indent, indent_of(line));
            right = max_int(right, (int)(row.end - line.start));
            block.spaces |= memchr(row.start, ' ', (size_t)line_length(row)) != NULL;
        }
        line = source_line_from(splice->source, line.next);
    }
    // `|2` states the indentation, counted from that of the key.
    for (const char *at = start_of(splice, node) + 1; *at && strchr("+-123456789", *at); at++)
        block.indent = isdigit(*at) ? node[-1].start.column - 1 + *at - '0' : block.indent;
    block.size.width = right - block.indent;
    return block;
}

// While the map keeps its size, the rows that have not changed stay as they were typed.
static void replace_rows(struct splice *splice, const struct node *node) {
    const struct map *map = &splice->value->map;
    const struct block block = survey_block(splice, node);
    const bool resized =
        block.size.width != map->size.width || block.size.height != map->size.height;
    if (resized)
        cut(splice, block.first.start, block.last.end);
    struct line line = block.first;
    for (int y = 0; y < map->size.height; y++) {
        const char *tiles = map->tiles + grid_index(map->size, (struct point){0, y});
        const bool changed = !resized && !row_matches(line, block.indent, tiles, map->size.width);
        if (changed)
            cut(splice, line.start, line.end);
        if (resized && y)
            fputc('\n', splice->out);
        if (changed || resized)
            write_row(splice->out, block.indent, tiles, map->size.width, block.spaces);
        line = source_line_from(splice->source, line.next);
    }
}

static bool same_node(const struct node *a, const struct node *b) {
    if (a->count != b->count || node_is_scalar(a) != node_is_scalar(b))
        return false;
    if (node_is_scalar(a))
        return strcmp(a->text, b->text) == 0 && strlen(a->text) < OUTLINE_TEXT_LIMIT;
    for (int i = 0; i < a->count; i++) {
        const struct node *other = &b->children[i];
        if (a->kind == NODE_MAPPING)
            other = a->children[i].text ? node_find(b, a->children[i++].text) : NULL;
        if (!other || !same_node(&a->children[i], other))
            return false;
    }
    return true;
}

static struct option item_option(const struct splice *splice) {
    struct option option = *splice->option;
    option.type = option.type == OPTION_TABLE ? OPTION_GROUP : OPTION_TEXT;
    return option;
}

static bool node_matches(const struct node *node, const struct option *option,
                         const struct value *value) {
    struct draft draft;
    draft_open(&draft);
    emit_inline(draft.stream, option, value);
    char *text = draft_close(&draft);
    struct document document;
    struct problem problem;
    bool same = document_open(&document, text, draft.length, &problem);
    if (same) {
        same = same_node(node, &document.root);
        document_close(&document);
    }
    free(text);
    return same;
}

static bool has_same_keys(const struct node *row, const struct option *option,
                          const struct value *value) {
    for (int i = 0; i < value->count; i++)
        if (value->items[i].given != (node_find(row, option->members[i].key) != NULL))
            return false;
    return true;
}

// A row that keeps its keys keeps its layout and comments too.
static void replace_item(struct splice *splice, const struct node *node,
                         const struct option *option, const struct value *value) {
    if (option->type == OPTION_GROUP && has_same_keys(node, option, value)) {
        for (int i = 0; i < node->count; i += 2) {
            const int member = options_find(option->members, node->children[i].text);
            replace_item(splice, &node->children[i + 1], &option->members[member],
                         &value->items[member]);
        }
    } else if (!node_matches(node, option, value)) {
        cut(splice, start_of(splice, node), end_of(splice, node));
        emit_inline(splice->out, option, value);
    }
}

// In a list of dashed lines, the items at either end that have not changed keep their comments.
static void replace_items(struct splice *splice, const struct node *list) {
    const int count = splice->value->count;
    const struct value *items = splice->value->items;
    const struct option item = item_option(splice);
    const int shorter = min_int(count, list->count);
    int head = 0;
    int tail = 0;
    while (head < shorter && node_matches(&list->children[head], &item, &items[head]))
        head++;
    while (head + tail < shorter &&
           node_matches(&list->children[list->count - 1 - tail], &item, &items[count - 1 - tail]))
        tail++;
    const struct node *old = list->children + head;
    const int dropped = list->count - head - tail;
    const int changed = min_int(dropped, count - head - tail);
    for (int i = 0; i < changed; i++)
        replace_item(splice, &old[i], &item, &items[head + i]);
    for (int i = changed; i < dropped; i++)
        cut(splice, first_line(splice, &old[i]).start, last_line(splice, &old[i]).next);
    if (dropped == count - head - tail || changed < dropped)
        return;
    if (head + changed)
        insert_after(splice, last_line(splice, &old[changed - 1]));
    else
        cut(splice, first_line(splice, list).start, first_line(splice, list).start);
    for (int i = head + changed; i < count - tail; i++) {
        fprintf(splice->out, "%*s- ", list->start.column - 1, "");
        emit_inline(splice->out, &item, &items[i]);
        fputc('\n', splice->out);
    }
}

static void replace_value(struct splice *splice, const struct node *node) {
    const bool dashed = node->kind == NODE_LIST && !node->flow;
    if (splice->option->type == OPTION_MAP) {
        replace_rows(splice, node);
    } else if (splice->value->count && (dashed || node->count == splice->value->count)) {
        replace_items(splice, node);
    } else {
        const char *start = dashed ? end_of(splice, node - 1) : start_of(splice, node);
        cut(splice, start, end_of(splice, node));
        fputs(dashed ? ": " : "", splice->out);
        fputs(start == end_of(splice, node) ? " " : "", splice->out);
        emit_inline(splice->out, splice->option, splice->value);
    }
}

static bool edit(struct splice *splice, const struct node *mapping, struct problem *problem) {
    const struct key_path *path = splice->path;
    int depth = 0;
    bool flow = mapping->flow;
    for (const struct node *inner;
         depth < path->depth && (inner = node_find(mapping, path->sections[depth])); depth++) {
        mapping = inner;
        flow |= mapping->flow;
    }
    const struct node *node = depth == path->depth ? node_find(mapping, splice->option->key) : NULL;
    if (!splice->value) {
        if (node)
            remove_entry(splice, mapping, node);
    } else if (flow && (splice->option->type == OPTION_MAP || mapping->kind != NODE_MAPPING)) {
        return problem_at(problem, mapping->start, "%s cannot be added between { and }",
                          splice->option->key);
    } else if (node) {
        replace_value(splice, node);
    } else if (mapping->kind == NODE_MAPPING) {
        add_to_mapping(splice, mapping, depth);
    } else {
        add_to_nothing(splice, mapping, depth);
    }
    return true;
}

static const char *line_break_of(const struct source *source) {
    const char *end = source_line(source, 1).end;
    if (source_has(source, end, "\r\n"))
        return "\r\n";
    return source_has(source, end, "\r") ? "\r" : "\n";
}

char *splice_entry(const struct document *document, const struct key_path *path,
                   const struct option *option, const struct value *value,
                   struct problem *problem) {
    const struct source *source = &document->source;
    struct splice splice = {source,       line_break_of(source), source->text,
                            .path = path, .option = option,      .value = value};
    draft_open(&splice.result);
    start_fresh(&splice);
    const bool edited = edit(&splice, &document->root, problem);
    cut(&splice, source->end, source->end);
    free(draft_close(&splice.fresh));
    char *result = draft_close(&splice.result);
    if (edited)
        return result;
    free(result);
    return NULL;
}
