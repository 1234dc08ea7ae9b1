lib_sources += files('edits.c', 'forest.c', 'formats.c', 'properties.c', 'replay.c')
lib_sources += files('sgf_escapes.c', 'sgf_read.c', 'sgf_syntax.c', 'sgf_write.c')
lib_sources += files('psq_read.c', 'psq_syntax.c', 'psq_write.c')
lib_sources += files('headless.c', 'move_list.c', 'server_games.c', 'stated_rules.c')
