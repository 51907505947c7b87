app_sources += files(
  'compare-page.c',
  'comparison-table.c',
  'export-bar.c',
  'log-chart.c',
  'metric.c',
  'race-view.c',
  'strategy-row.c',
  'survey-list.c',
  'survey-view.c',
)
