lib_sources += files(
  'caro.c',
  'cube.c',
  'exact.c',
  'gravity.c',
  'misere.c',
  'reachable.c',
  'renju.c',
  'rules.c',
)
