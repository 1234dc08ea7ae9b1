example_programs += {'ttt-solve': {'sources': files('main.c', 'watch.c'), 'common': true}}
