# All but main(), for tests and fuzzers that drive the brain in their own process.
pbrain_sources = files('brain.c', 'line.c', 'protocol.c', 'swap2.c')
pbrain_includes = include_directories('.')

example_programs += {'pbrain-ttt': {'sources': pbrain_sources + files('main.c')}}
