lib_sources += files('mcts.c')
