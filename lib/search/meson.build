lib_sources += files('search.c')
