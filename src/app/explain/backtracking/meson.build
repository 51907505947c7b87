app_sources += files(
  'depth-chart.c',
  'depth-plot.c',
  'jump-bar.c',
  'profiler.c',
  'backtracking-page.c',
  'step-range.c',
  'tree-card.c',
)
