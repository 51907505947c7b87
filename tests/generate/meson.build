test(
  'answers',
  executable('test-answers', 'test-answers.c', dependencies: [checker_dep, generate_dep]),
  suite: 'generate',
  kwargs: test_options,
)

test(
  'generate',
  executable(
    'test-generate',
    'test-generate.c',
    dependencies: [checker_dep, generate_dep],
  ),
  suite: 'generate',
  kwargs: test_options,
)
