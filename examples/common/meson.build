example_common = files('flags.c', 'game_file.c')
