# shellcheck shell=bash
step "Real clients"
make interop check-reasons check-report check-campaign PYTHON="$python_home/bin/python"
