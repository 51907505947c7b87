app_sources += files(
  'exporter.c',
  'page-setup.c',
  'print-actions.c',
  'printer.c',
  'worksheet-dialog.c',
)
