#include "store/yaml/outline.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <yaml.h>

#include "base/memory.h"
#include "base/numbers.h"

enum { DIRECTIVE_LIMIT = 99 };

struct reader {
    const struct source *source;
    struct problem *problem;
    yaml_parser_t parser;
    yaml_event_t event;
    int nodes;
    bool after_block; // the latest event was a block under `|`
};

static struct place place_of(yaml_mark_t mark) {
    return (struct place){(int)mark.line + 1, (int)mark.column + 1};
}

static const char ROW_ADVICE[] =
    "this line is out of step with the block above; indent all rows of a map alike, and write "
    "'.' for floor at the start of the first";

// libyaml's complaints, in the words of someone who has not read the YAML specification.
static const struct {
    const char *complaint, *advice;
    bool at_start; // of the thing being read, as libyaml only notices further on
} syntax_advice[] = {
    {"could not find expected ':'", "expected \"key: value\", with a space after the colon", true},
    {"mapping values are not allowed",
     "unexpected ':'; check the indentation of this line and the colon on the one above, and put "
     "quotes round text that holds \": \""},
    {"did not find expected key",
     "expected a key; indent the keys of a section alike, and write nothing after a closing quote"},
    {"found character that cannot start", "a value cannot start with this; put it in quotes"},
    {"found unexpected end of stream", "this quote is never closed", true},
    {"did not find expected ',' or ']'", "this list needs commas and a closing ']'", true},
    {"did not find expected ',' or '}'", "this section needs commas and a closing '}'", true},
    {"did not find expected comment or line break",
     "nothing may follow '|' or '>' on its line; start on the next, or put the text in quotes"},
    {"did not find expected alphabetic", "put quotes round text that starts with '&' or '*'", true},
    {"found unknown escape", "write '\\\\' for a backslash, or use single quotes"},
};

static bool explain_bad_byte(const struct reader *reader) {
    const struct source *source = reader->source;
    const char *at = source->text + reader->parser.problem_offset;
    at = at < source->end ? at : source->end - 1;
    if (strstr(reader->parser.problem, "control characters"))
        return problem_at(reader->problem, source_place(source, at),
                          "control character 0x%02x is not allowed; save the file as UTF-8 text",
                          (unsigned)reader->parser.problem_value);
    if (strstr(reader->parser.problem, "trailing"))
        at--;
    return problem_at(reader->problem, source_place(source, at),
                      "this character is not UTF-8; save the file with the UTF-8 encoding");
}

// In `{ink: #ff0000}`, the comment takes the closing bracket with it. Returns the '#', or NULL.
static const char *find_comment_in_brackets(const struct source *source, int line_number) {
    const struct line line = source_line(source, line_number);
    const char *at = memchr(line.start, '{', (size_t)line_length(line));
    while (at && at < line.end && *at != '}' && !source_has(source, at, " #"))
        at++;
    return at && at + 2 < line.end && at[-1] == ':' && *at == ' ' && at[2] != ' ' ? at + 1 : NULL;
}

static bool explain_syntax(const struct reader *reader) {
    const yaml_parser_t *parser = &reader->parser;
    if (!parser->problem)
        return problem_at(reader->problem, (struct place){1, 1}, "out of memory");
    if (parser->error == YAML_READER_ERROR)
        return explain_bad_byte(reader);
    struct place place = place_of(parser->problem_mark);
    const char *at = source_at(reader->source, place);
    if (source_has(reader->source, at, "\t"))
        return problem_at(reader->problem, place, "YAML does not allow a tab here; use spaces");
    if (source_has(reader->source, at, "```"))
        return problem_at(reader->problem, place, "this line is Markdown, not YAML; remove it");
    const char *advice = parser->problem;
    for (int i = 0; i < COUNT_OF(syntax_advice); i++) {
        if (strstr(parser->problem, syntax_advice[i].complaint)) {
            advice = syntax_advice[i].advice;
            place = syntax_advice[i].at_start ? place_of(parser->context_mark) : place;
        }
    }
    const struct line line = line_trimmed(source_line(reader->source, place.line));
    for (int above = 0; above <= 1; above++) {
        const char *hash = find_comment_in_brackets(reader->source, place.line - above);
        if (hash)
            return problem_at(reader->problem, source_place(reader->source, hash),
                              OUTLINE_HASH_ADVICE);
    }
    if (reader->after_block && !memchr(line.start, ':', (size_t)line_length(line)))
        advice = ROW_ADVICE;
    return problem_at(reader->problem, place, "%s", advice);
}

static bool advance(struct reader *reader) {
    reader->after_block = reader->event.type == YAML_SCALAR_EVENT &&
                          reader->event.data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
    yaml_event_delete(&reader->event);
    return yaml_parser_parse(&reader->parser, &reader->event) || explain_syntax(reader);
}

// `name: &more` and `name: !now` would be read as no name at all.
static bool check_bare(const struct reader *reader, const yaml_char_t *anchor,
                       const yaml_char_t *tag) {
    if (!anchor && (!tag || strstr((const char *)tag, "tag:yaml.org,2002:")))
        return true;
    return problem_at(reader->problem, place_of(reader->event.start_mark),
                      "YAML anchors, aliases and tags are not allowed; put quotes round text that "
                      "starts with '&', '*' or '!'");
}

static enum node_kind kind_of(yaml_scalar_style_t style) {
    switch (style) {
    case YAML_PLAIN_SCALAR_STYLE:
        return NODE_PLAIN;
    case YAML_LITERAL_SCALAR_STYLE:
        return NODE_LITERAL;
    case YAML_FOLDED_SCALAR_STYLE:
        return NODE_FOLDED;
    default:
        return NODE_QUOTED;
    }
}

static bool read_scalar(const struct reader *reader, struct node *node) {
    const yaml_event_t *event = &reader->event;
    const char *text = (const char *)event->data.scalar.value;
    node->kind = kind_of(event->data.scalar.style);
    const size_t length =
        node->kind == NODE_LITERAL ? event->data.scalar.length : strnlen(text, OUTLINE_TEXT_LIMIT);
    node->text = memcpy(memory_zeroed(length + 1, 1), text, length);
    if (node->kind == NODE_QUOTED && strlen(text) != event->data.scalar.length)
        return problem_at(reader->problem, node->start, "text may not hold control characters");
    return check_bare(reader, event->data.scalar.anchor, event->data.scalar.tag);
}

static bool read_node(struct reader *reader, struct node *node, int depth);

static bool read_children(struct reader *reader, struct node *node, int depth) {
    if (depth == OUTLINE_DEPTH_LIMIT)
        return problem_at(reader->problem, node->start, "nested more than %d deep", depth);
    size_t capacity = 0;
    while (advance(reader)) {
        const yaml_event_type_t type = reader->event.type;
        if (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT) {
            // libyaml ends an indented section at the next key, after any comments.
            node->end = node->flow || !node->count ? place_of(reader->event.end_mark)
                                                   : node->children[node->count - 1].end;
            if (node->count)
                node->children = memory_resize(node->children, (size_t)node->count, sizeof *node);
            return true;
        }
        node->children = memory_grow(node->children, (size_t)node->count, &capacity, sizeof *node);
        if (!read_node(reader, &node->children[node->count++], depth + 1))
            break;
    }
    return false;
}

static bool read_node(struct reader *reader, struct node *node, int depth) {
    const yaml_event_t *event = &reader->event;
    *node = (struct node){.start = place_of(event->start_mark), .end = place_of(event->end_mark)};
    if (++reader->nodes > OUTLINE_NODE_LIMIT)
        return problem_at(reader->problem, node->start,
                          "a file may hold at most %d keys and values", OUTLINE_NODE_LIMIT);
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return read_scalar(reader, node);
    case YAML_SEQUENCE_START_EVENT:
        node->kind = NODE_LIST;
        node->flow = event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        return check_bare(reader, event->data.sequence_start.anchor, NULL) &&
               read_children(reader, node, depth);
    case YAML_MAPPING_START_EVENT:
        node->kind = NODE_MAPPING;
        node->flow = event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
        return check_bare(reader, event->data.mapping_start.anchor, NULL) &&
               read_children(reader, node, depth);
    default:
        return check_bare(reader, event->data.alias.anchor, NULL);
    }
}

// A `---` with nothing after it loses nothing, so it may follow the document.
static bool read_stream(struct reader *reader, struct node *root) {
    for (int documents = 0; advance(reader);) {
        if (reader->event.type == YAML_STREAM_END_EVENT)
            return true;
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        const struct place start = place_of(reader->event.start_mark);
        if (!advance(reader))
            break;
        if (documents++ == 0) {
            if (!read_node(reader, root, 0))
                break;
        } else if (reader->event.type != YAML_SCALAR_EVENT || reader->event.data.scalar.length) {
            return problem_at(reader->problem, start,
                              "a second document starts here, and a file may hold only one");
        }
    }
    return false;
}

// libyaml compares each %TAG line with all the others before it reports anything.
static bool check_directives(const struct source *source, struct problem *problem) {
    static const char directive[] = "%TAG";
    int count = 0;
    for (const char *at = source->text; (at = memchr(at, '%', (size_t)(source->end - at))); at++)
        if (source_has(source, at, directive) && ++count > DIRECTIVE_LIMIT)
            return problem_at(problem, source_place(source, at), "too many %s lines", directive);
    return true;
}

bool outline_read(const struct source *source, struct node *root, struct problem *problem) {
    struct reader reader = {.source = source, .problem = problem};
    *root = (struct node){.start = {1, 1}, .end = {1, 1}};
    if (!check_directives(source, problem))
        return false;
    if (!yaml_parser_initialize(&reader.parser))
        return explain_syntax(&reader);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)source->text,
                                 (size_t)(source->end - source->text));
    const bool read = read_stream(&reader, root);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    if (!read)
        outline_free(root);
    return read;
}

void outline_free(struct node *node) {
    for (int i = 0; i < node->count; i++)
        outline_free(&node->children[i]);
    free(node->children);
    free(node->text);
    *node = (struct node){0};
}

const struct node *node_find(const struct node *mapping, const char *key) {
    for (int i = 0; mapping && mapping->kind == NODE_MAPPING && i < mapping->count; i += 2)
        if (mapping->children[i].text && strcasecmp(mapping->children[i].text, key) == 0)
            return &mapping->children[i + 1];
    return NULL;
}

bool node_is_null(const struct node *node) {
    const char *text = node->text ? node->text : "";
    return node->kind == NODE_PLAIN && (!*text || !strcmp(text, "~") || !strcmp(text, "null") ||
                                        !strcmp(text, "Null") || !strcmp(text, "NULL"));
}
