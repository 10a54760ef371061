# shellcheck shell=bash
step "The browser app"
if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2> /dev/null; then
    # The tests need Node 20, which is newer than Debian 12's.
    micromamba create -q -y -p "$python_home-node" -c conda-forge nodejs=22
    PATH="$python_home-node/bin:$PATH"
fi
make web
make check-web
