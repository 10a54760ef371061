#!/usr/bin/env bash
# Installs the compiler for the browser app, on Debian or Ubuntu. Elsewhere it says what is missing.
set -euo pipefail

install() {
    if ! command -v apt-get > /dev/null; then
        echo "The browser app needs: $*. Install them, and run 'make site'." >&2
        exit 1
    fi
    local sudo
    sudo=$([ "$(id -u)" -eq 0 ] || echo sudo)
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" > /dev/null
}

compiles_wasm() {
    echo 'int main(void) { return 0; }' |
        clang --target=wasm32-wasi --sysroot=/usr -x c - -o /dev/null 2> /dev/null
}

compiles_wasm || install clang lld wasi-libc libclang-rt-dev-wasm32
command -v npm > /dev/null || install nodejs npm
