lib_sources += files('line_weights.c', 'wins_in_one.c')
