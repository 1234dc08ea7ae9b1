suites += {'batch': {'sources': files('batch.c')}, 'playouts': {'sources': files('playouts.c')}, 'observations': {'sources': files('observations.c')}}
