model_sources += files(
  'advice-scene.c',
  'aid.c',
  'check.c',
  'doubt.c',
  'hint.c',
  'pen.c',
  'practice-state.c',
  'practice.c',
  'progress.c',
  'reviewer.c',
)
