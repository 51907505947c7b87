solve_support_lib = static_library(
  'nf-test-solve',
  'plain-strategies.c',
  'runs.c',
  dependencies: [support_dep, solve_dep],
)

foreach name : ['strategies', 'run', 'comparison']
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      link_with: solve_support_lib,
      dependencies: [support_dep, solve_dep],
    ),
    suite: 'solve',
    kwargs: test_options,
  )
endforeach

# The arithmetic of the window's plots needs no display.
test(
  'plot-scales',
  executable(
    'test-plot-scales',
    'test-plot-scales.c',
    '../../src/app/compare/metric.c',
    '../../src/app/search/step-range.c',
    dependencies: [support_dep, solve_dep, explain_dep],
  ),
  suite: 'solve',
  kwargs: test_options,
)
