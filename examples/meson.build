foreach folder : ['common', 'basics', 'play', 'solve', 'pbrain']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
