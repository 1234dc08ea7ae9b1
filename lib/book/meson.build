lib_sources += files('book.c')
