# shellcheck shell=bash
step "The default target, for Windows"
install_packages gcc-mingw-w64-x86-64
make CC=x86_64-w64-mingw32-gcc BUILD=build/mingw OPTIMIZE='-O0 -Werror' HOT= > /dev/null
for program in luft.exe luft-train.exe; do
    libraries=$(x86_64-w64-mingw32-objdump -p "$program" | grep 'DLL Name')
    rm "$program"
    if grep -v -i -E 'kernel32|msvcrt|shell32|advapi32' <<< "$libraries"; then
        echo "$program needs a DLL that Windows does not have"
        exit 1
    fi
done
