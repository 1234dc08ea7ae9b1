lib_sources += files('reachable.c', 'rules.c')
