lib_sources += files('book.c', 'built_in.c')
