example_programs += {
  'ttt-play': {
    'sources': example_common + files(
      'advice.c', 'main.c', 'match.c', 'options.c', 'prompt.c', 'save_file.c', 'save_format.c',
      'screen.c', 'terminal.c', 'typed_space.c',
    ),
    'manual': files('ttt-play.1.in'),
  },
}
