suites += {
  'book': {'sources': files('book.c')},
  'built-in-book': {'sources': files('built_in.c')},
}

if with_examples
  executable(
    'ttt-pack-book',
    files('pack.c', '../../examples/common/complaint.c', '../../examples/common/save_file.c') +
      book_record_sources + example_books,
    dependencies: libttt_dep,
  )
endif
