foreach name, sources : {'play': files('play.c'), 'fit': files('fit.c', 'model.c', 'samples.c')}
  executable(
    'ttt-train-' + name,
    sources + files('../bench/setups.c'),
    include_directories: [public_includes, private_includes, include_directories('../bench')],
    link_with: libttt_private,
    dependencies: libm,
  )
endforeach
