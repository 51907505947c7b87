model_sources += files(
  'assessment.c',
  'document-changes.c',
  'document-door.c',
  'document-keeping.c',
  'document.c',
  'exercise.c',
  'keeper.c',
  'loader.c',
  'origin.c',
  'record-ratings.c',
  'stopwatch.c',
  'work.c',
)
