#!/bin/sh
# Checks that the portable programs search exactly as the native one does, wherever they run.
# Usage: check-dist.sh NATIVE_PROGRAM dist/luft-VERSION BENCH_DEPTH
set -u

native=$1 prefix=$2 depth=$3
failures=0

count() {
    "$@" bench "$depth" 2> /dev/null | awk 'END { print $1 }'
}

check() {
    found=$(count "$@")
    if [ "$found" = "$expected" ]; then
        echo "ok   $*"
    else
        echo "FAIL $*: ${found:-no} nodes instead of $expected"
        failures=$((failures + 1))
    fi
}

for tool in qemu-aarch64 qemu-x86_64 wine; do
    command -v $tool > /dev/null || { echo "$tool is missing: apt-get install qemu-user wine" >&2; exit 1; }
done
expected=$(count "$native")
[ -n "$expected" ] || { echo "$native gave no bench count" >&2; exit 1; }

# A program that is asked for an unknown level lists those that this processor runs.
levels=$(LUFT_CPU=unknown "$prefix-linux-x86-64" 2>&1 | sed -n 's/.*one of://p')
for level in $levels; do
    check env LUFT_CPU="$level" "$prefix-linux-x86-64"
    check env LUFT_CPU="$level" wine "$prefix-windows-x86-64.exe"
done
for processor in Opteron_G1 Nehalem EPYC-Rome; do
    check qemu-x86_64 -cpu $processor "$prefix-linux-x86-64"
done
check qemu-aarch64 -cpu cortex-a53 "$prefix-linux-arm64"
[ $failures -eq 0 ]
