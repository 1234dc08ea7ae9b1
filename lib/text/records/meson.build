lib_sources += files('formats.c', 'move_list.c', 'psq.c', 'sgf.c', 'sgf_syntax.c')
