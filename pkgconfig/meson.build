import('pkgconfig').generate(
  libttt,
  name: 'libttt',
  filebase: 'libttt',
  description: 'Tic-tac-toe and k-in-a-row: rules, players and an exact solver',
)

# Two templates give a CMake package without needing CMake here. It finds the rest of the
# installation from its own place, so the whole can be moved.
package_dir = get_option('libdir') / 'cmake' / 'ttt'
package_to_prefix = get_option('prefix')
if not fs.is_absolute(package_dir)
  package_to_prefix = '.'
  foreach folder : package_dir.split('/')
    package_to_prefix = package_to_prefix / '..'
  endforeach
endif

file_names = {}
foreach kind, target : libttt_kinds
  file_names += {kind: fs.name(target.full_path())}
endforeach

foreach name : ['tttConfig.cmake', 'tttConfigVersion.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    format: 'cmake@',
    configuration: {
      'VERSION': meson.project_version(),
      'MAJOR': major_version,
      'POINTER_BYTES': cc.sizeof('void *'),
      'INCLUDE_DIR': package_to_prefix / get_option('includedir'),
      'BIN_DIR': package_to_prefix / get_option('bindir'),
      'SHARED_NAME': file_names.get('shared', ''),
      'STATIC_NAME': file_names.get('static', ''),
    },
    install_dir: package_dir,
  )
endforeach
