lib_sources += files(
  'adviser.c',
  'alpha_beta.c',
  'deepening.c',
  'evaluation.c',
  'formula.c',
  'move_picker.c',
  'multi_pv.c',
  'network_evaluator.c',
  'root.c',
  'search.c',
  'vcf.c',
)
