lib_sources += files(
  'chase.c',
  'choices.c',
  'map.c',
  'mcts.c',
  'search.c',
  'survey.c',
  'tree.c',
  'weight.c',
)
