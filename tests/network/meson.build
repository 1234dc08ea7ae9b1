suites += {
  'network': {'sources': files('network.c')},
  'kernels': {'sources': files('kernels.c')},
}

if with_examples and can_train
  suites += {
    'trainer': {
      'sources': files('trainer.c') + trainer_sources,
      'dependencies': trainer_dependencies + [
        declare_dependency(include_directories: trainer_includes),
      ],
    },
  }
endif
