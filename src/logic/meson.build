logic_sources = files(
  'bitboard.c',
  'finder.c',
  'hints.c',
  'logic.c',
  'own-pattern.c',
  'singles.c',
  'specimen-table.c',
  'specimen.c',
)
subdir('patterns')
subdir('chains')
subdir('nets')
subdir('big')
subdir('path')

logic_lib = static_library('nf-logic', logic_sources, c_pch: gio_pch, dependencies: engine_dep)
logic_dep = declare_dependency(link_with: logic_lib, dependencies: engine_dep)
