// Reads a long file of scores on another thread while the menu waits. The store remembers them, so
// the first key that needs them does not have to.
#pragma once

#include <stdatomic.h>

#include "base/thread.h"
#include "screens/app.h"

// All zeros is one that has not begun.
struct prefetch {
    bool begun;
    struct thread thread;
    atomic_bool done;
    char *notice; // about a damaged file, which the reading has set aside
};

// Begins at the first call, and passes any notice on once it is done.
void prefetch_update(struct prefetch *prefetch, struct app *app);

// Waits for it.
void prefetch_end(struct prefetch *prefetch, struct app *app);
