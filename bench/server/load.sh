#!/bin/sh
# Runs luft-load against a new server on SQLite, and adds the server's peak memory.
# Usage: load.sh FOLDER_OF_BOTH_PROGRAMS GAMES ACTIONS_A_SECOND SECONDS [VARIANT]
set -eu
programs=$1
shift
folder=$(mktemp -d)
mkfifo "$folder/ready"
"$programs/luft-server" --listen 127.0.0.1:0 --database "$folder/luft.sqlite" --no-rate-limits > "$folder/ready" &
server=$!
trap 'kill $server; wait; rm -r "$folder"' EXIT
read -r address < "$folder/ready"
port=${address##*:}
"$programs/luft-load" "${port%/}" "$@"
awk '/^VmHWM/ { printf "The server took at most %d MB\n", $2 / 1024 }' "/proc/$server/status"
awk -v hertz="$(getconf CLK_TCK)" '{ printf "It used %.1f s of processor time, setting up included\n", ($14 + $15) / hertz }' "/proc/$server/stat"
