app_sources += files(
  'exercise-card.c',
  'puzzle-picker.c',
)
