example_programs += {
  'ttt-solve': {
    'sources': files('answer.c', 'estimate.c', 'json.c', 'main.c', 'options.c', 'report.c', 'watch.c'),
    'common': true,
  },
}
