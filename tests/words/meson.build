test(
  'step-text',
  executable(
    'test-step-text',
    'test-step-text.c',
    c_args: '-DTECHNIQUES_PAGE="@0@"'.format(meson.project_source_root() / 'docs/techniques.md'),
    dependencies: [specimens_dep, words_dep],
  ),
  suite: 'words',
  kwargs: test_options,
)

test(
  'notation',
  executable('test-notation', 'test-notation.c', dependencies: [specimens_dep, words_dep]),
  suite: 'words',
  kwargs: test_options,
)
