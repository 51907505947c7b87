benchmark(
  'run',
  executable('bench-run', 'bench-run.c', dependencies: [support_dep, solve_dep]),
  timeout: 600,
)

benchmark(
  'patterns',
  executable('bench-patterns', 'bench-patterns.c', dependencies: [support_dep, logic_dep]),
)
