#!/bin/sh
# Includes point down the layers only, games stay apart, and only term/ knows curses.
set -eu

find src -name '*.[ch]' -exec awk '
    BEGIN {
        count = split("base engine games store term screens cli main.c", names)
        for (i = 1; i <= count; i++) rank[names[i]] = i
    }
    function refuse(why) { print FILENAME ":" FNR ": " why; failed = 1 }
    { depth = split(FILENAME, own, "/") }
    /^#include "/ {
        split($2, other, /["\/]/)
        if (!(other[2] in rank) || rank[other[2]] > rank[own[2]])
            refuse("includes a higher layer")
        if (own[2] == "games" && depth > 3 && other[2] == "games" && other[3] != own[3])
            refuse("includes another game")
    }
    /^#include <.*(curses|term)\.h>/ && own[2] != "term" { refuse("includes curses") }
    /^#include .*(thread|threads|unistd|fcntl|time|clock)\.h/ && own[2] == "games" {
        refuse("a game has no threads, files or clock")
    }
    END { exit failed }
' {} +
