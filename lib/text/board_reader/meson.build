lib_sources += files('reader.c', 'readings.c', 'row.c', 'table.c', 'tidy.c')
