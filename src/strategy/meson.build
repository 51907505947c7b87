strategy_deps = [logic_dep]
strategy_lib = static_library(
  'nf-strategy',
  'code.c',
  'search-by-recipe.c',
  'search-in-order.c',
  'search.c',
  'singles.c',
  'stepper.c',
  'strategy.c',
  'summary.c',
  dependencies: strategy_deps,
)
strategy_dep = declare_dependency(link_with: strategy_lib, dependencies: strategy_deps)
