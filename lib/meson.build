private_includes = include_directories('.')

lib_sources = []
foreach part : ['base', 'game', 'text', 'solver', 'search', 'player', 'batch']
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
lib_link_args = cc.get_supported_link_arguments('-Wl,--version-script=' + version_script)

# On Windows this define brings dllexport, which would pass from libttt.a to every program that
# links it. MinGW's own linker exports by the version script, so it goes without.
windows_exports_by_script = cc.get_id() == 'gcc' and cc.get_linker_id() == 'ld.bfd'
is_static = get_option('default_library') == 'static'
if host_machine.system() != 'windows' or not (windows_exports_by_script or is_static)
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
