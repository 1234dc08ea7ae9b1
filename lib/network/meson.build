lib_sources += files('network.c', 'plain_kernels.c', 'vector_kernels.c', 'weights.c')
