private_includes = include_directories('.')

lib_sources = []
foreach part : ['base', 'game', 'text', 'solver', 'search', 'player', 'batch']
  if fs.exists(part / 'meson.build')
    subdir(part)
  endif
endforeach

lib_args = ['-DTTT_BUILDING'] + cc.get_supported_arguments(
  # A fused multiply-add rounds differently, and a seed must give the same moves everywhere.
  '-ffp-contract=off',
  # A static link can then drop what it does not call, the heap included.
  '-ffunction-sections',
  '-fdata-sections',
  '-fno-semantic-interposition',
)

version_script = meson.current_source_dir() / 'libttt.map'
lib_link_args = cc.get_supported_link_arguments('-Wl,--version-script=' + version_script)

libttt = library(
  'ttt',
  lib_sources,
  include_directories: [public_includes, private_includes],
  c_args: lib_args,
  link_args: lib_link_args,
  link_depends: version_script,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  soversion: '1',
  install: true,
)

libttt_dep = declare_dependency(link_with: libttt, include_directories: public_includes)
meson.override_dependency('libttt', libttt_dep)
