lib_sources += files(
  'examine.c',
  'forks.c',
  'move_order.c',
  'open_lines.c',
  'pairing.c',
  'potential.c',
  'proof_search.c',
  'proof_table.c',
  'solver.c',
  'symmetry.c',
  'tie_break.c',
  'value.c',
)
