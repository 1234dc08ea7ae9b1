# Doxygen finds its own inputs, so it runs on every build.
custom_target(
  'html',
  input: 'Doxyfile',
  output: 'html',
  command: [doxygen, '@INPUT@'],
  env: {
    'TTT_SOURCE': meson.project_source_root(),
    'TTT_OUTPUT': meson.current_build_dir(),
    'TTT_VERSION': meson.project_version(),
  },
  build_always_stale: true,
  install: true,
  install_dir: get_option('datadir') / 'doc' / meson.project_name(),
)
