lib_sources += files(
  'analysis.c',
  'best.c',
  'best_scores.c',
  'book_choice.c',
  'choose.c',
  'clock.c',
  'info.c',
  'levels.c',
  'player.c',
  'rank.c',
  'review.c',
  'rules_player.c',
)
