libm = cc.find_library('m', required: false)

executable(
  'ttt-bench',
  files(
    'baseline.c', 'bench.c', 'cores.c', 'growth.c', 'limits.c', 'openings.c', 'race.c',
    'records.c', 'rollouts.c', 'rules.c', 'setups.c', 'training.c', 'within.c',
  ),
  dependencies: [libttt_dep, dependency('threads'), libm],
)

executable(
  'ttt-selfplay',
  files('selfplay.c', 'selfplay_analysis.c', 'selfplay_slips.c', 'setups.c'),
  dependencies: [libttt_dep, libm],
)

# Its own copy of the library only names the games. The two builds that play are loaded at run time.
executable(
  'ttt-match',
  files('match.c', 'setups.c'),
  include_directories: public_includes,
  link_with: libttt_private,
  dependencies: [cc.find_library('dl', required: false), libm],
)

executable('ttt-proofs', files('proofs.c', 'setups.c'), dependencies: [libttt_dep, libm])
