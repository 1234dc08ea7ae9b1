suites += {
  'allocation': {'sources': files('allocation.c')},
  'arguments': {'sources': files('arguments.c')},
  'model': {'sources': files('model.c')},
  'limits': {'sources': files('limits.c'), 'dependencies': [dependency('threads')]},
  'threads': {'sources': files('threads.c'), 'dependencies': [dependency('threads')]},
}
