app_sources += files(
  'colour-button.c',
  'continue-list.c',
  'game-clock.c',
  'hand-actions.c',
  'help-panel.c',
  'later-digits-card.c',
  'play-mode.c',
  'play-pad.c',
  'play-panel.c',
  'playing-group.c',
  'writing.c',
)
