lib_sources += files('alloc.c', 'budget.c', 'status.c', 'threads.c', 'version.c', 'workspace.c')
