#!/bin/sh
# Builds main.c for a BBC micro:bit (Cortex-M0, 256 KiB of flash, 16 KiB of RAM), runs it under
# qemu, and says how much memory it took.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/../.."
. examples/setup.sh
need_build_tools
need_packages gcc-arm-none-eabi picolibc-arm-none-eabi qemu-system-arm

build . build-cortex-m --cross-file examples/cortex-m/cortex-m0.ini
firmware=build-cortex-m/firmware.elf
# --gc-sections drops what the program never calls, and the heap goes with it. Semihosting lends
# the program the console of a debugger, or here of qemu.
arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -std=c11 -Os -Wall -Wextra -Iinclude \
    examples/cortex-m/main.c examples/cortex-m/stack.c build-cortex-m/lib/libttt.a -o $firmware \
    --specs=picolibc.specs --oslib=semihost --crt0=hosted -DPICOLIBC_INTEGER_PRINTF_SCANF \
    -Wl,--gc-sections,--defsym=__flash=0,--defsym=__flash_size=256K \
    -Wl,--defsym=__ram=0x20000000,--defsym=__ram_size=16K

timeout 120 qemu-system-arm -machine microbit -nodefaults -display none -kernel $firmware \
    -chardev stdio,id=console -semihosting-config enable=on,chardev=console </dev/null
arm-none-eabi-size -A $firmware | awk '
    $1 ~ /^\.(init|text|rodata|data|tdata)$/ { flash += $2 }
    $1 ~ /^\.t?(data|bss)$/ { ram += $2 }
    END { print "Static RAM:", ram, "bytes"; print "Flash:", flash, "bytes" }'
