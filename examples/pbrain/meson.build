# All but main(), for tests and fuzzers that drive the brain in their own process.
pbrain_sources = files(
  'allowance.c',
  'brain.c',
  'input.c',
  'line.c',
  'protocol.c',
  'session.c',
  'stopwatch.c',
  'swap2.c',
  'yixin.c',
)
pbrain_includes = include_directories('.')

example_programs += {
  'pbrain-ttt': {
    'sources': pbrain_sources + files('main.c') + example_flags + example_books,
    'manual': files('pbrain-ttt.1.in'),
    # People copy a brain, and nothing else, into their manager's folder.
    'stands_alone': true,
  },
}
