#include "store/yaml/outline_check.h"

#include <string.h>

#include "store/wording.h"
#include "store/yaml/value_text.h"

struct checker {
    const struct source *source;
    struct problem *problem;
    struct bookmark *bookmark; // nodes are met in the order of the text
    bool in_table;
};

static bool check_mapping(struct checker checker, const struct node *node,
                          const struct option *options);

static bool refuse(struct checker checker, const struct option *option, const struct node *node) {
    return problem_at(checker.problem, node->start, "%s must be %s", option->key,
                      wording_allowed(option).text);
}

// `colour: #ff0000` is a key with a comment after it, and `- #12` a dash with one. `before` is
// where the key or the dash ends.
static bool check_not_commented_out(struct checker checker, const struct node *node,
                                    struct place before) {
    if (node->kind != NODE_PLAIN || *node->text)
        return true;
    const struct source *source = checker.source;
    const char *at = source_advance(source, checker.bookmark, before);
    while (at < source->end && strchr(": \t", *at))
        at++;
    if (!source_has(source, at, "#"))
        return true;
    const struct line comment = line_trimmed(source_line_from(source, at));
    if (line_length(comment) > 1 && at[1] == ' ')
        return true;
    return problem_at(checker.problem, source_place(source, at), OUTLINE_HASH_ADVICE);
}

static bool check_list(struct checker checker, const struct option *option,
                       const struct node *node) {
    if (node->kind != NODE_LIST)
        return refuse(checker, option, node);
    checker.in_table = true;
    for (int i = 0; i < node->count; i++) {
        const struct node *item = &node->children[i];
        if (!check_not_commented_out(checker, item, item->end))
            return false;
        if (option->type == OPTION_WORDS ? !node_is_scalar(item) || !*item->text
                                         : item->kind != NODE_MAPPING)
            return refuse(checker, option, item);
        if (option->type == OPTION_TABLE && !check_mapping(checker, item, option->members))
            return false;
    }
    return value_text_check_count(option, node->count, node->start, checker.problem);
}

static bool check_value(struct checker checker, const struct option *option,
                        const struct node *node) {
    switch (option->type) {
    case OPTION_MAP:
        return node->kind == NODE_LITERAL ||
               problem_at(checker.problem, node->start,
                          "write \"%s: |\", then the rows below it, indented; without '|' YAML "
                          "joins or drops rows",
                          option->key);
    case OPTION_GROUP:
        if (node->kind == NODE_MAPPING)
            return check_mapping(checker, node, option->members);
        return node_is_null(node) || refuse(checker, option, node);
    case OPTION_TABLE:
        return node_is_null(node) || check_list(checker, option, node);
    case OPTION_WORDS:
        // The items of a table share one schema, so there a list must be written as one.
        if (!node_is_scalar(node) || (checker.in_table && !node_is_null(node)))
            return check_list(checker, option, node);
        break;
    default:
        if (!node_is_scalar(node))
            return refuse(checker, option, node);
    }
    return check_not_commented_out(checker, node, node[-1].end);
}

static bool check_mapping(struct checker checker, const struct node *node,
                          const struct option *options) {
    for (int i = 0; i < node->count; i += 2) {
        const struct node *key = &node->children[i];
        if (!node_is_scalar(key))
            return problem_at(checker.problem, key->start, "a key must be a word");
        const int row = options_find(options, key->text);
        if (row < 0)
            return wording_unknown_key(checker.problem, key->start, key->text, options);
        const struct node *first = node_find(node, key->text) - 1;
        if (first != key)
            return problem_at(checker.problem, key->start,
                              "%s is already set on line %d; keep only one", options[row].key,
                              first->start.line);
        if (!check_value(checker, &options[row], key + 1))
            return false;
    }
    return true;
}

// A newer file may well have keys that are unknown here, so its version is the thing to report.
static bool check_version(const struct node *root, const struct option *options,
                          struct problem *problem) {
    const struct node *node = node_find(root, "version");
    const int row = options_find(options, "version");
    uint64_t version = 0;
    if (row < 0 || !node || !node->text || !text_to_unsigned(node->text, &version) ||
        version <= (uint64_t)options[row].max)
        return true;
    return problem_at(problem, node->start,
                      "this file is in format version %s, which needs a newer ttyarcade; this one "
                      "reads up to version %d",
                      node->text, options[row].max);
}

bool outline_check(const struct source *source, const struct node *root,
                   const struct option *options, struct problem *problem) {
    if (node_is_null(root))
        return true;
    if (root->kind != NODE_MAPPING)
        return problem_at(problem, root->start,
                          "expected lines of \"key: value\", with a space after the colon");
    return check_version(root, options, problem) &&
           check_mapping((struct checker){source, problem, &(struct bookmark){0}}, root, options);
}
