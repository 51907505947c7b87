test(
  'board',
  executable('test-board', 'test-board.c', dependencies: support_dep),
  suite: 'core',
  kwargs: test_options,
)
