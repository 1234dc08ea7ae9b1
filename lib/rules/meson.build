lib_sources += files(
  'cube.c',
  'exact.c',
  'gravity.c',
  'misere.c',
  'reachable.c',
  'renju.c',
  'rules.c',
)
