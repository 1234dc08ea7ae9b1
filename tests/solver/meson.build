suites += {
  'values': {'sources': files('values.c', 'minimax.c')},
  'variant-values': {'sources': files('variants.c', 'minimax.c')},
  'within': {'sources': files('within.c')},
  'budgets': {'sources': files('budgets.c')},
  'prover': {'sources': files('prover.c', 'minimax.c')},
  'stack-search': {'sources': files('stack_search.c', 'minimax.c')},
  'attack': {'sources': files('attack.c', 'minimax.c')},
  'advice': {'sources': files('advice.c')},
  'best': {'sources': files('best.c', 'minimax.c')},
}
