lib_sources += files('moves.c', 'pairing.c', 'prover.c', 'solver.c', 'survey.c', 'table.c', 'value.c')
