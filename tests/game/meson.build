suites += {
  'moves': {'sources': files('moves.c')},
  'products': {'sources': files('products.c')},
  'symmetries': {'sources': files('symmetries.c')},
  'handles': {'sources': files('handles.c')},
}
