model_sources += files(
  'drawings.c',
  'excerpt.c',
  'products.c',
  'walkthrough.c',
  'worksheets.c',
)
