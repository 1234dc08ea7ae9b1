private_includes = include_directories('.')

lib_sources = []
foreach part : [
  'base', 'board', 'rules', 'game', 'threats', 'network', 'engine', 'text', 'record', 'book', 'solver',
  'search', 'mcts', 'player', 'batch',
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

if cc.get_id() == 'msvc'
  # Without atomics, the library refuses more than one thread.
  lib_args += cc.get_supported_arguments('/experimental:c11atomics')
endif

# Some systems keep their threads outside libc, as glibc did before 2.34.
lib_dependencies = []
if not is_windows and cc.has_header('pthread.h') and not cc.has_function('pthread_create')
  lib_dependencies += cc.find_library('pthread', required: false)
endif

version_script = meson.current_source_dir() / 'libttt.map'
# The trial has a script of its own, since LLD refuses one whose symbols are missing. On Windows
# only GNU ld obeys the flag; LLD takes it and does nothing.
trial_script = meson.current_source_dir() / 'trial.map'
uses_script = (not is_windows or cc.get_linker_id() == 'ld.bfd') and cc.links(
  'int main(void) { return 0; }',
  args: '-Wl,--version-script=' + trial_script,
  name: 'a version script',
)
lib_link_args = uses_script ? ['-Wl,--version-script=' + version_script] : []

library_kind = get_option('default_library')
is_static = library_kind == 'static'
if not (uses_script or is_static or is_windows or host_machine.system() in ['darwin', 'ios'])
  warning('The linker takes no version script, so the shared library will have no symbol versions.')
endif

# On Windows this define brings dllexport, which would pass from libttt.a to every program that
# links it. So it is left out where there is no DLL, or GCC's linker exports by the script.
if not (is_windows and (is_static or (uses_script and cc.get_id() == 'gcc')))
  lib_args += '-DTTT_BUILDING'
endif

libttt = library(
  'ttt',
  lib_sources,
  include_directories: [public_includes, private_includes],
  c_args: lib_args,
  dependencies: lib_dependencies,
  link_args: lib_link_args,
  link_depends: version_script,
  override_options: c11_options,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  soversion: major_version,
  install: true,
)

libttt_dep = declare_dependency(link_with: libttt, include_directories: public_includes)

# The kinds that are built, by name.
libttt_kinds = {library_kind: libttt}
if library_kind == 'both'
  libttt_kinds = {'shared': libttt.get_shared_lib(), 'static': libttt.get_static_lib()}
endif

# A plain dependency('libttt') gets the kind that is offered first.
offers = ['shared', 'static']
if meson.version().version_compare('>= 1.6')
  if get_option('default_both_libraries') == 'static'
    offers = ['static', 'shared']
  endif
endif
foreach kind : offers
  if kind in libttt_kinds
    meson.override_dependency(
      'libttt',
      declare_dependency(link_with: libttt_kinds[kind], include_directories: public_includes),
      static: kind == 'static',
    )
  endif
endforeach
