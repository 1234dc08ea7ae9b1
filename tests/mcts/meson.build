suites += {'mcts': {'sources': files('mcts.c')}}
