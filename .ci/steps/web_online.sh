# shellcheck shell=bash
# After web.sh, which installs Node.
step "Online play in browsers"
make check-online
