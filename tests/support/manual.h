// The part of man/ttyarcade.5 that is written from the options tables.
#pragma once

// A copy of the page with that part up to date, or NULL if the page has no place for it.
char *manual_refreshed(const char *page);
