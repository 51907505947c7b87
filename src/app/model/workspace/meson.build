model_sources += files(
  'caption.c',
  'compose.c',
  'following.c',
  'help.c',
  'verdict-words.c',
  'workspace.c',
)
