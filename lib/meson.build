private_includes = include_directories('.')

lib_sources = []
foreach part : [
  'base', 'board', 'rules', 'game', 'engine', 'text', 'solver', 'search', 'mcts', 'player', 'batch',
]
  subdir(part)
endforeach

lib_args = cc.get_supported_arguments(
  # A fused multiply-add rounds differently, and a seed must give the same moves everywhere.
  '-ffp-contract=off',
  # A static link can then drop what it does not call, the heap included.
  '-ffunction-sections',
  '-fdata-sections',
  '-fno-semantic-interposition',
)

version_script = meson.current_source_dir() / 'libttt.map'
# This goes by the linker's name. A trial link would fail under a recent LLD, which refuses a script
# whose symbols are missing, and the library would silently lose its symbol versions.
is_windows = host_machine.system() == 'windows'
script_linkers = is_windows ? ['ld.bfd'] : ['ld.bfd', 'ld.gold', 'ld.lld', 'ld.mold']
uses_script = cc.get_linker_id() in script_linkers
lib_link_args = uses_script ? ['-Wl,--version-script=' + version_script] : []

# On Windows this define brings dllexport, which would pass from libttt.a to every program that
# links it. So it is left out where there is no DLL, or GCC's linker exports by the script.
is_static = get_option('default_library') == 'static'
if not (is_windows and (is_static or (uses_script and cc.get_id() == 'gcc')))
  lib_args += '-DTTT_BUILDING'
endif

libttt = library(
  'ttt',
  lib_sources,
  include_directories: [public_includes, private_includes],
  c_args: lib_args,
  link_args: lib_link_args,
  link_depends: version_script,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  soversion: major_version,
  install: true,
)

libttt_dep = declare_dependency(link_with: libttt, include_directories: public_includes)
meson.override_dependency('libttt', libttt_dep)
