generate_deps = [logic_dep, words_dep]
generate_lib = static_library(
  'nf-generate',
  'clues.c',
  'exercise.c',
  'generate.c',
  'hill-climb.c',
  'nearness.c',
  'rare.c',
  'series.c',
  'spec.c',
  dependencies: generate_deps,
)
generate_dep = declare_dependency(link_with: generate_lib, dependencies: generate_deps)
