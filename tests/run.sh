#!/bin/sh
# Runs the test programs that it is given, two at a time, and prints the output of those that fail.
set -u
[ $# -gt 0 ] || { echo "No test has that name." >&2; exit 1; }

# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' "$@" | xargs -n 1 -P 2 sh -c '
    if "$0" > "$0.log" 2>&1 < /dev/null; then
        echo "ok   $0"
    else
        echo "[  BROKEN  ] exit code $?" >> "$0.log"
        echo "FAIL $0"
        grep -v -e "^\[ RUN " -e "^\[ *OK \]" "$0.log"
    fi'

passed=0
failed=0
for program in "$@"; do
    passed=$((passed + $(grep -c '^\[ *OK \]' "$program.log")))
    if grep -q '^\[  BROKEN  \]' "$program.log"; then
        unfinished=$(($(grep -c '^\[ RUN ' "$program.log") - $(grep -c '^\[ *OK \]' "$program.log")))
        failed=$((failed + (unfinished > 0 ? unfinished : 1)))
    fi
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
