lib_sources += files('decode.c', 'draw.c', 'load.c', 'save.c', 'set_board.c', 'space.c', 'writer.c')
subdir('board_reader')
