suites += {
  'positions': {'sources': files('positions.c')},
  'composed-engines': {'sources': files('engines.c', 'compose.c', '../solver/minimax.c')},
}
