app_sources += files(
  'clue-pad.c',
  'clues-mode.c',
  'clues-panel.c',
  'start-page.c',
  'verdict-card.c',
)
