lib_sources += files('expand.c', 'mcts.c', 'model.c', 'scores.c', 'search.c', 'tree.c', 'zone.c')
