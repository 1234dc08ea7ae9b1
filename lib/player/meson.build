lib_sources += files('best.c', 'player.c', 'rules_player.c')
