#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "pending.h" // cli/engine.h
#include "store/files.h"

// Gomocup's tournament managers know an engine by this prefix, and give it no arguments.
#define ENGINE_PREFIX "pbrain-"

int main(int argc, char **argv) {
    if (argc == 1 && strncmp(files_base_name(argv[0]), ENGINE_PREFIX, strlen(ENGINE_PREFIX)) == 0)
        return engine_serve();
    struct arguments arguments;
    int status = arguments_parse(&arguments, argc, argv);
    if (status == EXIT_SUCCESS)
        status = commands_run(&arguments);
    arguments_free(&arguments);
    return status;
}
