#!/bin/sh
# Installs cmocka with apt, or says how to get it. Usage: deps.sh COMPILER COMPILER_FLAGS
set -eu

# shellcheck disable=SC2086 # both arguments may hold several words
if printf '#include <%s.h>\n' stdarg stddef stdint setjmp cmocka | $1 $2 -E - > /dev/null 2>&1; then
    echo "cmocka is installed."
elif command -v apt-get > /dev/null; then
    sudo=$([ "$(id -u)" -eq 0 ] || echo sudo)
    $sudo apt-get update -qq
    $sudo apt-get install -y -qq libcmocka-dev
else
    echo "Install cmocka: libcmocka-devel on Fedora and openSUSE, cmocka-dev on Alpine," >&2
    echo "cmocka on Arch and with Homebrew." >&2
    exit 1
fi
