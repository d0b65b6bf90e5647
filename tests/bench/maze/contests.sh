#!/bin/sh
# Usage: contests.sh TTYARCADE FILE...
# Totals each walker's results on Micromouse mazes. A move between cells is two steps.
set -eu
program=$1
shift
for ai in best flood dfs wall; do
    for file; do
        "$program" solve "$file" --json --set "ai=$ai"
    done | awk -F '[:,]' -v ai="$ai" '
        {
            for (i = 1; i < NF; i++)
                field[$i] = $(i + 1)
            results[field["\"result\""]]++
            if (field["\"result\""] == "\"won\"")
                moves += field["\"steps\""] / 2
        }
        END {
            printf "%-6s %d mazes: %d won in %d cell moves, %d stalled, %d unsolvable\n", ai, NR,
                results["\"won\""], moves, results["\"stalled\""], results["\"unsolvable\""]
        }'
done
