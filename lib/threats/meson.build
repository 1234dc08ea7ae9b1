lib_sources += files(
  'blocks.c',
  'forks.c',
  'map_threats.c',
  'pattern_values.c',
  'threat_changes.c',
  'threat_map.c',
  'threat_map_fill.c',
  'threat_queries.c',
  'wins_in_one.c',
)
