# A static copy lets a suite call private functions, and put its own in the place of alloc.c's.
libttt_private = static_library('ttt-private', objects: libttt.extract_all_objects(recursive: true))

support = static_library(
  'support',
  files('support/main.c', 'support/referee.c', 'support/support.c'),
  include_directories: public_includes,
  dependencies: check,
)

suite_dep = declare_dependency(
  link_with: [support, libttt_private],
  include_directories: [public_includes, private_includes, include_directories('support')],
  dependencies: check,
)

# Each folder adds {name: {'sources': files}}, with 'env', 'depends' or 'dependencies' if it has any.
suites = {}
folders = [
  'base', 'game', 'rules', 'text', 'engine', 'network', 'solver', 'search', 'mcts', 'player', 'batch', 'trees',
  'positions', 'record', 'book', 'faults', 'play', 'solve', 'pbrain', 'examples', 'abi', 'two_files',
  'bench',
]
foreach folder : folders
  subdir(folder)
endforeach

foreach name, suite : suites
  test(
    name,
    executable(
      'check-' + name,
      suite['sources'],
      dependencies: [suite_dep] + suite.get('dependencies', []),
    ),
    # Meson has malloc fill each block, which would touch every page that a search only reserves.
    env: {'MALLOC_PERTURB_': '0'} + suite.get('env', {}),
    depends: suite.get('depends', []),
    timeout: 600,
  )
endforeach
