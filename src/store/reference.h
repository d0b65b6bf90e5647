// What the options tables say, written out for people and for their editors.
#pragma once

#include <stdio.h>

#include "store/config.h"

// Every setting with its help, as a settings file that gives the same settings.
void reference_write_config(FILE *stream, const struct config *config);

// One JSON Schema for both levels and settings files.
void reference_write_schema(FILE *stream);
