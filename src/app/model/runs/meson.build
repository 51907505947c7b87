model_sources += files(
  'alternatives.c',
  'pace.c',
  'playback-moves.c',
  'playback-runs.c',
  'playback.c',
  'shown-step.c',
  'speeds.c',
  'step-filter.c',
  'step-item.c',
  'step-window.c',
  'tree-model.c',
)
