lib_sources += files('alphabets.c', 'captions.c', 'claims.c', 'cut_row.c', 'fault.c')
lib_sources += files('find_board.c', 'markup.c', 'parse_board.c', 'sort_lines.c', 'words.c')
