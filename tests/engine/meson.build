minimax = files('../solver/minimax.c')
suites += {
  'table': {'sources': files('table.c')},
  'remember': {'sources': files('remember.c') + minimax},
  'team': {'sources': files('team.c') + minimax, 'dependencies': [dependency('threads')]},
  'thread-starts': {'sources': files('thread_starts.c')},
  'clock': {'sources': files('clock.c')},
}
