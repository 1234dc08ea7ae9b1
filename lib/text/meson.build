lib_sources += files('decode.c', 'draft.c', 'draw.c', 'explain.c', 'load.c', 'save.c', 'scan.c')
lib_sources += files('space.c', 'stored_move.c', 'writer.c')
subdir('board_reader')
