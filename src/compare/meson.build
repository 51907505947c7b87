compare_deps = [run_dep, math_dep]
compare_lib = static_library(
  'nf-compare',
  'collection-comparison.c',
  'comparison-text.c',
  'comparison.c',
  'figures.c',
  'lineup.c',
  'puzzle-comparison.c',
  dependencies: compare_deps,
)
compare_dep = declare_dependency(link_with: compare_lib, dependencies: compare_deps)
