# shellcheck shell=bash
step "The server under sanitizers, on SQLite and PostgreSQL"
install_packages postgresql python3-websocket
make check-server PYTHON=/usr/bin/python3 BUILD=build/address HOT= \
    OPTIMIZE='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'

step "The load program"
make bench-server LOAD='200 500 1'
