lib_sources += files('alphabets.c', 'decode.c', 'draft.c', 'draw.c', 'fault.c', 'load.c')
lib_sources += files('replay.c', 'save.c', 'scan.c', 'set_board.c', 'space.c', 'writer.c')
subdir('board_reader')
subdir('records')
