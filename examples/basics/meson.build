example_programs += {
  'first': {'sources': files('first.c')},
  'hook': {'sources': files('hook.c')},
  'evaluator': {'sources': files('evaluator.c')},
}

threads = dependency('threads', required: false)
if threads.found() and cc.has_header('pthread.h')
  example_programs += {'threads': {'sources': files('threads.c'), 'dependencies': [threads]}}
endif
