app_sources += files(
  'legend.c',
  'link-list.c',
  'step-card.c',
  'step-row.c',
)
