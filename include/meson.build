public_includes = include_directories('.')
install_subdir('ttt', install_dir: get_option('includedir'))
