// Plain stand-ins for the characters that an ASCII terminal lacks.
#pragma once

#include <stdint.h>

char glyphs_to_ascii(uint32_t glyph);
