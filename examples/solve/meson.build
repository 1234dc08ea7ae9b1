example_programs += {
  'ttt-solve': {
    'sources': example_common + files(
      'answer.c', 'estimate.c', 'json.c', 'main.c', 'options.c', 'report.c', 'watch.c',
    ),
    'manual': files('ttt-solve.1.in'),
  },
}
