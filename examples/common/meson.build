example_flags = files('complaint.c', 'flags.c')
example_common = example_flags + files(
  'drawing.c', 'foul.c', 'game_file.c', 'names.c', 'review.c', 'review_text.c', 'score.c',
  'setup.c', 'sniff.c',
)

# What the manual pages say of the flags in setup.c.
setup_manual = fs.read('setup.1.in').strip()
