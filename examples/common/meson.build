example_flags = files('complaint.c', 'flags.c')
example_books = files('book_file.c', 'whole_file.c')
example_common = example_flags + example_books + files('save_file.c') + files(
  'drawing.c', 'effort.c', 'foul.c', 'game_file.c', 'labels.c', 'names.c', 'prose.c', 'record_text.c',
  'review_text.c', 'score.c', 'setup.c',
)

# What the manual pages say of the flags in setup.c and effort.c.
setup_manual = fs.read('setup.1.in').strip()
