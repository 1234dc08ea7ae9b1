suites += {'trees': {'sources': files('trees.c', '../solver/minimax.c')}}
