lib_sources += files('batch.c', 'observation.c', 'playouts.c', 'step.c', 'trees.c')
