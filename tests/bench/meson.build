benchmark(
  'run',
  executable('bench-run', 'bench-run.c', dependencies: [support_dep, solve_dep]),
  timeout: 600,
)
