example_common = files(
  'complaint.c', 'drawing.c', 'flags.c', 'foul.c', 'game_file.c', 'names.c', 'review.c',
  'review_text.c', 'score.c', 'setup.c', 'sniff.c',
)
