# Two files of lib that use one name for different things compile apart, and not as ttt.c.
if not meson.is_subproject() and cc.get_argument_syntax() == 'gcc'
  test(
    'two-files',
    find_program('env'),
    args: cc.cmd_array() + ['-fsyntax-only', '-Wall', '-Wextra', '-Wshadow', '-Werror', two_files[0]],
    depends: two_files,
  )
endif

test('joins', find_program('joins.py'))
