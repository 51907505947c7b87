app_sources += files(
  'board-cell.c',
  'board-selecting.c',
  'board-typing.c',
  'board.c',
  'collection-bar.c',
  'record-row.c',
)
