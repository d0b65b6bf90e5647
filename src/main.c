#include <string.h>

#include "cli/commands.h"
#include "cli/engine.h"
#include "store/files.h"

// Gomocup's tournament managers know an engine by this prefix, and give it no arguments.
#define ENGINE_PREFIX "pbrain-"

int main(int argc, char **argv) {
    if (argc == 1 && strncmp(files_base_name(argv[0]), ENGINE_PREFIX, strlen(ENGINE_PREFIX)) == 0)
        return engine_serve();
    return commands_main(argc, argv);
}
