#!/bin/sh
# Plays two Gomocup engines against each other under c-gomoku-cli, each opening from both sides.
# It prints the first one's score with a 95% interval, and the time that each really used.
set -eu
[ $# -ge 7 ] || {
    echo "usage: match.sh REFEREE OPENINGS GAMES ENGINE SECONDS OTHER SECONDS [RULE [SIZE]]" >&2
    exit 2
}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Wraps an engine so that it leaves its CPU time behind.
wrap() {
    folder=$(cd "$(dirname "$2")" && pwd)
    printf '#!/bin/sh\ncd "%s" && "./%s"\ntimes >>"%s"\n' \
        "$folder" "$(basename "$2")" "$work/$1.cpu" >"$work/$1"
    chmod +x "$work/$1"
}
wrap first "$4"
wrap second "$6"

"$1" -each maxmemory=83886080 -engine name=first cmd="$work/first" tc="0/$5" \
    -engine name=second cmd="$work/second" tc="0/$7" -rule "${8:-0}" -boardsize "${9:-15}" \
    -games "$3" -repeat -openings file="$2" -sgf "$work/games.sgf" >"$work/log"

awk -v names="$(basename "$4") $(basename "$6")" '
    function tag(name) {
        match($0, name "\\[[^]]*")
        return substr($0, RSTART + 3, RLENGTH - 3)
    }
    function seconds(time, parts) {
        split(time, parts, "m")
        return parts[1] * 60 + parts[2]
    }
    FILENAME ~ /cpu$/ {
        cpu[FILENAME ~ /first.cpu$/ ? 1 : 2] += seconds($1) + seconds($2)
        next
    }
    /^\(;FF/ {
        player["B"] = tag("PB") == "first" ? 1 : 2
        player["W"] = 3 - player["B"]
        winner = player[substr(tag("RE"), 1, 1)]
        if (!winner) draws++
        else if (tag("TE") ~ /five connection/) wins[winner]++
        else if (winner == 2) { wins[2]++; forfeits[1]++ }
        else forfeits[2]++
    }
    {
        for (rest = $0; match(rest, /[BW]\[..\]C\[[0-9]+ms/); rest = substr(rest, RSTART + RLENGTH)) {
            who = player[substr(rest, RSTART, 1)]
            ms = substr(rest, RSTART + 7, RLENGTH - 9) + 0
            moves[who]++
            clock[who] += ms
            if (ms > longest[who]) longest[who] = ms
        }
    }
    END {
        games = wins[1] + wins[2] + draws
        score = (wins[1] + draws / 2) / games
        spread = 1.96 * sqrt(((wins[1] + draws / 4) / games - score * score) / games)
        printf "%d-%d-%d: %.1f%% +- %.1f", wins[1], wins[2], draws, 100 * score, 100 * spread
        if (score > 0 && score < 1) printf ", %+.0f Elo", 400 * log(score / (1 - score)) / log(10)
        print " (games that the second forfeited are left out)"
        split(names, name, " ")
        for (who = 1; who <= 2; who++)
            printf "%s: %.1f ms of CPU and %.1f on the clock a move, longest %d; %d forfeits\n",
                name[who], 1000 * cpu[who] / moves[who], clock[who] / moves[who], longest[who],
                forfeits[who]
    }' "$work/games.sgf" "$work/first.cpu" "$work/second.cpu"
