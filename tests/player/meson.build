suites += {
  'player': {'sources': files('player.c')},
  'scores': {'sources': files('scores.c', '../solver/minimax.c')},
  'ranks': {'sources': files('ranks.c', '../solver/minimax.c')},
  'review': {'sources': files('review.c', '../solver/minimax.c')},
  'levels': {'sources': files('levels.c')},
}
