lib_sources += files('lines.c', 'products.c')
