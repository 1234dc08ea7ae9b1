executable(
  'ttt-bench',
  files(
    'baseline.c', 'bench.c', 'growth.c', 'limits.c', 'openings.c', 'race.c', 'rollouts.c',
    'rules.c', 'training.c',
  ),
  dependencies: [libttt_dep, dependency('threads'), cc.find_library('m', required: false)],
)

executable(
  'ttt-selfplay',
  files('selfplay.c'),
  dependencies: [libttt_dep, cc.find_library('m', required: false)],
)

executable('ttt-proofs', files('proofs.c'), dependencies: libttt_dep)
