lib_sources += files(
  'alpha_beta.c',
  'evaluation.c',
  'move_picker.c',
  'multi_pv.c',
  'network.c',
  'root.c',
  'search.c',
  'threat_changes.c',
  'threat_map.c',
  'threat_map_fill.c',
  'vcf.c',
)
