if with_examples
  suites += {
    'solve': {
      'sources': files('solve.c', '../support/program.c'),
      'env': {'TTT_SOLVE': examples['ttt-solve'].full_path()},
      'depends': [examples['ttt-solve']],
    },
  }
endif
