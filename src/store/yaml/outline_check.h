// Holds an outline against a table of options before libcyaml sees it, since libcyaml would report
// an unknown key, a repeated key or a list in place of a number at the wrong line.
#pragma once

#include "engine/options.h"
#include "store/yaml/outline.h"

bool outline_check(const struct source *source, const struct node *root,
                   const struct option *options, struct problem *problem);
