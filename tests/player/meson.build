suites += {
  'player': {'sources': files('player.c')},
  'scores': {'sources': files('scores.c', '../solver/minimax.c')},
  'levels': {'sources': files('levels.c')},
}
