suites += {'positions': {'sources': files('positions.c')}}
