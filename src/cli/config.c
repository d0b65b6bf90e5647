#include "cli/commands.h"

#include <stdlib.h>

#include "store/reference.h"

int command_config(const struct arguments *arguments, struct config *config) {
    if (arguments->schema)
        reference_write_schema(stdout);
    else
        reference_write_config(stdout, config);
    return EXIT_SUCCESS;
}
