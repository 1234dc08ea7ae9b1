suites += {
  'import': {'sources': files('import.c')},
  'move-lists': {'sources': files('move_lists.c')},
}
