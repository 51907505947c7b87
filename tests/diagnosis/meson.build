test(
  'diagnosis',
  executable('test-diagnosis', 'test-diagnosis.c', dependencies: [trials_dep, words_dep]),
  suite: 'diagnosis',
  kwargs: test_options,
)
