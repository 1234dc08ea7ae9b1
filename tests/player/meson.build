suites += {'player': {'sources': files('player.c')}}
