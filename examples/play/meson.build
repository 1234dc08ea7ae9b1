example_programs += {
  'ttt-play': {
    'sources': files('main.c', 'options.c', 'prompt.c', 'save_file.c', 'screen.c', 'terminal.c'),
    'common': true,
  },
}
