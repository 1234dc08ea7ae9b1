example_programs += {
  'ttt-play': {
    'sources': example_common + files(
      'advice.c', 'annotations.c', 'archive.c', 'main.c', 'match.c', 'options.c',
      'prompt.c', 'screen.c', 'terminal.c', 'typed_space.c',
    ),
    'manual': files('ttt-play.1.in'),
  },
}
