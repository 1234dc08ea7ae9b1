trainer_includes = include_directories('.')
trainer_sources = files(
  'fit.c', 'gumbel.c', 'lesson.c', 'model.c', 'selfplay.c', 'tactics.c', 'weights_file.c',
)
trainer_dependencies = [cc.find_library('m', required: false)] + lib_dependencies

# It is written with the vectors of GCC and Clang, and runs where it is built: see run.sh.
can_train = cc.get_argument_syntax() == 'gcc' and not meson.is_cross_build() and not is_windows
if can_train
  executable(
    'ttt-train',
    trainer_sources + files('main.c'),
    link_with: static_library(
      'ttt-insides',
      objects: libttt.extract_all_objects(recursive: true),
      build_by_default: false,
    ),
    include_directories: [public_includes, private_includes],
    c_args: cc.get_supported_arguments(
      '-march=native', '-mprefer-vector-width=512', '-ffast-math', '-Wno-unknown-pragmas',
    ),
    link_args: '-ffast-math',
    dependencies: trainer_dependencies + [dependency('openmp', required: false)],
    override_options: c11_options,
    build_by_default: false,
  )
endif
