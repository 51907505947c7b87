cli_program = executable(
  'ninefold-cli',
  'check.c',
  'command.c',
  'compare.c',
  'convert.c',
  'hints.c',
  'main.c',
  'rate.c',
  'solve.c',
  'steps.c',
  dependencies: [formats_dep, solve_dep, explain_dep],
  install: true,
)
