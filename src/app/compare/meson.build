app_sources += files(
  'chart.c',
  'collection-comparison-list.c',
  'collection-comparison-view.c',
  'compare-mode.c',
  'comparison-table.c',
  'export-bar.c',
  'lineup-menu.c',
  'metric.c',
  'puzzle-comparison-view.c',
  'strategy-row.c',
  'table-line.c',
)
