suites += {
  'moves': {'sources': files('moves.c')},
  'products': {'sources': files('products.c')},
  'handles': {'sources': files('handles.c')},
}
