model_sources += files(
  'drawings.c',
  'excerpt.c',
  'products.c',
  'small-search.c',
  'walkthrough.c',
  'worksheets.c',
)
