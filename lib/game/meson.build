lib_sources += files(
  'game.c',
  'moves.c',
  'names.c',
  'playout.c',
  'queries.c',
  'symmetries.c',
)
