lib_sources += files('cube_lines.c', 'lines.c', 'products.c')
