lib_sources += files('game.c', 'moves.c', 'playout.c', 'queries.c', 'symmetries.c', 'threats.c')
