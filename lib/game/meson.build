lib_sources += files(
  'game.c',
  'lines.c',
  'moves.c',
  'playout.c',
  'products.c',
  'queries.c',
  'reachable.c',
  'threats.c',
)
