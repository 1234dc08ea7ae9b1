if with_examples
  suites += {
    'pbrain': {
      'sources': files('protocol.c') + pbrain_sources,
      'dependencies': [declare_dependency(include_directories: pbrain_includes)],
    },
    'pbrain-process': {
      'sources': files('process.c', '../support/program.c'),
      'env': {'PBRAIN': examples['pbrain-ttt'].full_path()},
      'depends': [examples['pbrain-ttt']],
    },
  }
endif
