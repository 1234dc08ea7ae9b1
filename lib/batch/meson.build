lib_sources += files('batch.c', 'playouts.c', 'trees.c')
