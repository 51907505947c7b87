pattern_sources = files(
  'als.c',
)
