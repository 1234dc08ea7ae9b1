suites += {
  'threat-map': {'sources': files('threat_map.c')},
  'tactics': {'sources': files('tactics.c', 'engine.c')},
  'search-budgets': {'sources': files('budgets.c', 'engine.c')},
}
