import('pkgconfig').generate(
  libttt,
  name: 'libttt',
  filebase: 'libttt',
  description: 'Tic-tac-toe and k-in-a-row: rules, players and an exact solver',
)
