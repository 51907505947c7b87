test(
  'comparison',
  executable('test-comparison', 'test-comparison.c', dependencies: [runs_dep, compare_dep]),
  suite: 'compare',
  kwargs: test_options,
)

# The arithmetic of the window's plots needs no display.
test(
  'plot-scales',
  executable(
    'test-plot-scales',
    'test-plot-scales.c',
    '../../src/app/compare/metric.c',
    '../../src/app/explain/backtracking/step-range.c',
    dependencies: [support_dep, compare_dep, words_dep],
  ),
  suite: 'compare',
  kwargs: test_options,
)
