suites += {
  'moves': {'sources': files('moves.c')},
}
