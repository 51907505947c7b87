app_sources += files(
  'exporter.c',
  'page-setup.c',
  'print-actions.c',
  'print-options.c',
  'printer.c',
  'worksheet-dialog.c',
)
