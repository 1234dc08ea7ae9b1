suites += {
  'map': {'sources': files('map.c')},
  'tactics': {'sources': files('tactics.c', 'engine.c')},
  'search-budgets': {'sources': files('budgets.c', 'engine.c')},
}
