subdir('patterns')
logic_sources = pattern_sources + files(
  'finder.c',
  'ladder.c',
  'logic.c',
  'singles.c',
)
logic_lib = static_library('nf-logic', logic_sources, dependencies: engine_dep)
logic_dep = declare_dependency(link_whole: logic_lib, dependencies: engine_dep)
