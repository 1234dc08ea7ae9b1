if with_examples
  suites += {
    'pbrain': {
      'sources': files('protocol.c') + pbrain_sources,
      'dependencies': [declare_dependency(include_directories: pbrain_includes)],
    },
  }
endif
