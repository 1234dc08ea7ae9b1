lib_sources += files(
  'board.c',
  'decode.c',
  'draw.c',
  'load.c',
  'place.c',
  'row.c',
  'save.c',
  'set.c',
  'space.c',
  'table.c',
  'tidy.c',
  'writer.c',
)
