#include "engine/scene.h"

#include <stdio.h>

void panel_add(struct panel *panel, const char *label, const char *format, ...) {
    if (panel->fact_count == PANEL_FACT_LIMIT)
        return;
    const int row = panel->fact_count++;
    va_list arguments;
    va_start(arguments, format);
    panel->facts[row].label = label;
    vsnprintf(panel->facts[row].value, sizeof panel->facts[row].value, format, arguments);
    va_end(arguments);
}
