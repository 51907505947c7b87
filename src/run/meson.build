run_deps = [strategy_dep]
run_lib = static_library(
  'nf-run',
  'checkpoints.c',
  'cursor.c',
  'jump.c',
  'profile.c',
  'run.c',
  'stream.c',
  'tree.c',
  dependencies: run_deps,
)
run_dep = declare_dependency(link_with: run_lib, dependencies: run_deps)
