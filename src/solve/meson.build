solve_lib = static_library(
  'nf-solve',
  'cursor.c',
  'jump.c',
  'opening.c',
  'pass.c',
  'profile.c',
  'record.c',
  'run.c',
  'search-fewest.c',
  'search-in-order.c',
  'search.c',
  'singles.c',
  'strategy.c',
  'stream.c',
  'summary.c',
  dependencies: logic_dep,
)
solve_dep = declare_dependency(link_with: solve_lib, dependencies: logic_dep)
