lib_sources += files(
  'first_scores.c',
  'key.c',
  'line_weights.c',
  'resources.c',
  'ring.c',
  'table.c',
  'team.c',
)
