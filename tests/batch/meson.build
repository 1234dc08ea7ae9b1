suites += {'batch': {'sources': files('batch.c')}, 'playouts': {'sources': files('playouts.c')}}
