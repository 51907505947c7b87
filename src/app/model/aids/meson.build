model_sources += files(
  'aid.c',
  'check.c',
  'doubt.c',
  'hint.c',
  'pen.c',
  'practice-state.c',
  'practice.c',
  'progress.c',
)
