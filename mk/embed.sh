#!/bin/sh
# Prints a C file that holds the named files, as store/assets.h describes.
set -eu

echo '#include "store/assets.h"'
echo 'const struct asset assets[] = {'
for file in "$@"; do
    echo "{\"$file\", (const char *)(const unsigned char[]){"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo "0}, $(wc -c <"$file")},"
done
echo '{0}};'
