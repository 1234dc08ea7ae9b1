if with_examples
  foreach name, source : {
    'solve': 'solve.c', 'solve-json': 'json.c', 'solve-sgf': 'sgf.c', 'solve-book': 'book.c',
  }
    suites += {
      name: {
        'sources': files(source, '../support/program.c'),
        'env': {'TTT_SOLVE': examples['ttt-solve'].full_path()},
        'depends': [examples['ttt-solve']],
      },
    }
  endforeach
endif
