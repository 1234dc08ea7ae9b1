lib_sources += files('chase.c', 'choices.c', 'map.c', 'potential.c', 'search.c', 'survey.c', 'tree.c')
