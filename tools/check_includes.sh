#!/bin/sh
# A folder includes only itself and the folders before it, and no program includes another.
# Usage: check_includes.sh FILE...
LAYERS='sys movegen notation eval book engine perft bench coach games play uci'
PROGRAMS='cli web server train'

# shellcheck disable=SC2016 # these are awk's fields
exec awk -v layers="$LAYERS" -v programs="$PROGRAMS" '
    BEGIN {
        count = split(layers, names, " ")
        for (i in names) rank[names[i]] = i + 0
        split(programs, names, " ")
        for (i in names) rank[names[i]] = count + 1
    }
    /^#include "/ {
        split(FILENAME, own, "/")
        split($2, other, /["\/]/)
        if (own[1] in rank && own[1] != other[2] && !(other[2] in rank && rank[other[2]] < rank[own[1]])) {
            print FILENAME ":" FNR ": " own[1] "/ may not include " $2
            failed = 1
        }
    }
    END { exit failed }' "$@"
