lib_sources += files(
  'first_scores.c',
  'key.c',
  'line_weights.c',
  'ranking.c',
  'resources.c',
  'ring.c',
  'scoreboard.c',
  'table.c',
  'team.c',
)
