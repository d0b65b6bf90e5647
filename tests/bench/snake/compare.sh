#!/bin/sh
# Moves and CPU time for snake's autopilots: compare.sh PROGRAM GAMES [PEER]
# PEER is the executable of github.com/twanvl/snake, whose rules these are.
set -eu
program=$1 games=$2 peer=${3:-}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
: >"$scratch/config.yaml"

solve() {
    side=$1
    shift
    "$program" solve snake --config "$scratch/config.yaml" --seed 1 --runs "$games" \
        --set width="$side" --set height="$side" "$@" >"$scratch/runs"
    tail -n 1 "$scratch/runs"
}

# Its summary line, and the CPU time of the children of the shell that ran it.
run_peer() (
    "$peer" cell-variant --size "$1" -n "$games" --threads 1 --quiet |
        sed -n 's/.*turns: \(mean [0-9.]*\).*/\1/p' | tail -n 1
    times
)

for side in 10 20 30; do
    for ai in best quick; do
        printf '%sx%s %-6s' "$side" "$side" "$ai"
        solve "$side" --set length=1 --set solid_tail=true --set ai="$ai"
    done
    [ -z "$peer" ] || run_peer "$side" | awk -v side="$side" -v games="$games" -F '[ms ]+' '
        NR == 1 { steps = $0 }
        NR == 3 { printf "%dx%d peer  %d runs; steps: %s; %.3f s of CPU a run\n", side, side, games,
                         steps, (60 * ($1 + $3) + $2 + $4) / games }'
done
for ai in best bfs dfs; do
    printf '27x27 %-6s' "$ai"
    solve 27 --set ai="$ai"
done
