model_sources += files(
  'job.c',
  'logic-settings.c',
  'messages.c',
  'properties.c',
  'room.c',
)
