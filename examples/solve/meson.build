book_record_sources = files('book_record.c', 'position_map.c')
book_growing = book_record_sources + files('book.c', 'book_moves.c')

example_programs += {
  'ttt-solve': {
    'sources': example_common + book_growing + files(
      'answer.c', 'json.c', 'main.c', 'options.c', 'ranking.c', 'report.c', 'review_sgf.c',
      'solutions.c', 'watch.c',
    ),
    'manual': files('ttt-solve.1.in'),
  },
}
