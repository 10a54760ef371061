# shellcheck shell=bash
step "Real clients"
make interop check-reasons check-report check-campaign SYZYGY="${SYZYGY:-}" PYTHON="$python_home/bin/python"
