# Compiling this file is its test.
static_library('pinned-numbers', 'numbers.c', include_directories: public_includes)

# Sanitizers and coverage add data and imports of their own, and link-time optimisation leaves no
# machine code in the archive.
instrumented = get_option('b_sanitize') != 'none' or get_option('b_coverage') or get_option('b_lto')
is_native_elf = host_machine.system() == 'linux' and not meson.is_cross_build()
if is_native_elf and get_option('default_library') == 'both' and not instrumented
  test(
    'symbols',
    find_program('symbols.sh'),
    args: [libttt.get_shared_lib(), libttt.get_static_lib()],
    env: {'CC': ' '.join(cc.cmd_array())},
  )
endif
