# shellcheck shell=bash
step "The browser app"
make web
make check-web
