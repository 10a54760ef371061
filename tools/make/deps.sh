#!/bin/sh
# Installs cmocka and the server's libraries with apt, or says how to get them.
# Usage: deps.sh COMPILER COMPILER_FLAGS HAS_SERVER_LIBRARIES
set -eu

# shellcheck disable=SC2086 # both arguments may hold several words
has_cmocka=$(printf '#include <%s.h>\n' stdarg stddef stdint setjmp cmocka | $1 $2 -E - > /dev/null 2>&1 && echo yes || true)

if [ -n "$has_cmocka" ] && [ -n "$3" ]; then
    echo "cmocka and the server's libraries are installed."
elif command -v apt-get > /dev/null; then
    sudo=$([ "$(id -u)" -eq 0 ] || echo sudo)
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq libcmocka-dev pkg-config libwebsockets-dev \
        libwebsockets-evlib-uv libuv1-dev libsqlite3-dev libpq-dev libsodium-dev libjansson-dev
elif [ -n "$has_cmocka" ]; then
    echo "cmocka is installed. luft-server and its tests also need libwebsockets, libuv, SQLite, libpq, libsodium and jansson."
else
    echo "Install cmocka: libcmocka-devel on Fedora and openSUSE, cmocka-dev on Alpine," >&2
    echo "cmocka on Arch and with Homebrew." >&2
    exit 1
fi
