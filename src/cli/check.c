#include "cli/commands.h"

#include "store/checker.h"
#include "store/files.h"
#include "store/yaml/document.h"

static bool check_file(const char *path) {
    struct fault fault;
    size_t length = 0;
    char *text = files_read(path, DOCUMENT_BYTE_LIMIT, &length, &fault);
    char *kind = text ? checker_run(path, text, length, &fault) : NULL;
    free(text);
    if (!kind) {
        fflush(stdout);
        fault_print(&fault, stderr);
        return false;
    }
    text_print_safely(path, stdout);
    printf(": ok, %s\n", kind);
    free(kind);
    return true;
}

int command_check(const struct arguments *arguments, struct config *config) {
    (void)config;
    bool sound = true;
    for (int i = 0; i < arguments->operand_count; i++)
        sound &= check_file(arguments->operands[i]);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
