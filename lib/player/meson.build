lib_sources += files(
  'best.c',
  'best_scores.c',
  'choose.c',
  'clock.c',
  'info.c',
  'levels.c',
  'player.c',
  'rules_player.c',
)
