lib_sources += files('alloc.c', 'budget.c', 'status.c', 'version.c', 'workspace.c')
