project(
  'libttt',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  # From Meson 1.8.5, a build type named here would win over a parent project's.
  default_options: ['c_std=c11', 'default_library=both', 'warning_level=3'] +
    (meson.is_subproject() ? [] : ['buildtype=release']),
)

cc = meson.get_compiler('c')
fs = import('fs')
is_windows = host_machine.system() == 'windows'
# A parent project's standard may be older than C11, and can win over the default above.
c11_options = meson.is_subproject() ? ['c_std=c11'] : []
major_version = meson.project_version().split('.')[0]

subdir('include')
subdir('lib')
subdir('pkgconfig')

# Another project that embeds this one wants the library and nothing else.
if not meson.is_subproject()
  two_files = custom_target(
    'two-files',
    output: ['ttt.c', 'ttt.h'],
    command: [find_program('lib/amalgamate.py'), '@OUTDIR@', '--depfile', '@DEPFILE@'],
    depfile: 'ttt.d',
    depend_files: lib_sources,
    build_by_default: true,
  )
endif

with_examples = get_option('examples').disable_auto_if(meson.is_subproject()).allowed()
if with_examples
  subdir('examples')
endif

check = dependency('check', required: get_option('tests').disable_auto_if(meson.is_subproject()))
if check.found()
  subdir('tests')
endif

doxygen = find_program('doxygen', required: get_option('docs'))
if doxygen.found()
  subdir('docs')
endif
