lib_sources += files(
  'decode.c',
  'draw.c',
  'load.c',
  'save.c',
  'set.c',
  'space.c',
  'writer.c',
)
