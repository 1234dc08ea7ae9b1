if with_examples
  foreach name, source : {'play': 'play.c', 'play-files': 'files.c'}
    suites += {
      name: {
        'sources': files(source, '../support/program.c'),
        'env': {'TTT_PLAY': examples['ttt-play'].full_path()},
        'depends': [examples['ttt-play']],
      },
    }
  endforeach
endif
