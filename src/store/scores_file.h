// The text of scores.yaml, which docs/formats.md describes.
#pragma once

#include "store/scores.h"
#include "store/stored.h"

// Adds the entries in the order of the file. Whatever happens, the caller frees `scores`.
enum reading scores_file_read(const char *path, struct scores *scores, struct fault *fault);

bool scores_file_write(const char *path, const struct scores *scores, struct fault *fault);
