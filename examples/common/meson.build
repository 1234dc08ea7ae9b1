example_common = files(
  'complaint.c', 'drawing.c', 'flags.c', 'foul.c', 'game_file.c', 'names.c', 'setup.c', 'sniff.c',
)
