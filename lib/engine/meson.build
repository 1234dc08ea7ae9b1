lib_sources += files('first_scores.c', 'line_weights.c', 'wins_in_one.c')
