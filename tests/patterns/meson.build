test(
  'finders',
  executable('test-finders', 'test-finders.c', dependencies: [checker_dep, logic_dep]),
  suite: 'patterns',
  kwargs: test_options,
)
