#include "base/draft.h"

#include <stdbool.h>
#include <stdlib.h>

// As in base/memory.h, running out of memory ends the program.
void draft_open(struct draft *draft) {
    *draft = (struct draft){0};
    draft->stream = open_memstream(&draft->text, &draft->length);
    if (!draft->stream)
        abort();
}

char *draft_close(struct draft *draft) {
    const bool failed = ferror(draft->stream);
    if (fclose(draft->stream) != 0 || failed)
        abort();
    draft->stream = NULL;
    return draft->text;
}
