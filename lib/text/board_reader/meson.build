lib_sources += files('captions.c', 'claims.c', 'cut_row.c', 'find_board.c', 'markup.c')
lib_sources += files('parse_board.c', 'sort_lines.c')
