lib_sources += files(
  'examine.c',
  'pairing.c',
  'potential.c',
  'prover.c',
  'ranking.c',
  'solver.c',
  'survey.c',
  'symmetry.c',
  'table.c',
  'traps.c',
  'value.c',
)
