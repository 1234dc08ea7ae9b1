lib_sources += files(
  'expand.c',
  'mcts.c',
  'model.c',
  'neighbourhood.c',
  'scores.c',
  'search.c',
  'tree.c',
)
