suites += {
  'caro': {'sources': files('caro.c', '../solver/minimax.c')},
  'variants': {'sources': files('variants.c', '../positions/compose.c')},
  'renju': {'sources': files('renju.c'), 'dependencies': [dependency('threads')]},
  'cube': {'sources': files('cube.c')},
}
