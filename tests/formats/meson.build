reading_deps = [support_dep, storage_dep, archive_dep]
reading_lib = static_library(
  'nf-test-reading',
  'cases.c',
  'game-styles.c',
  'reading.c',
  'styles.c',
  'workbooks.c',
  dependencies: reading_deps,
)

foreach topic : ['fast-path', 'games', 'reader', 'styles', 'tables', 'workbooks']
  test(
    topic,
    executable(
      'test-' + topic,
      'test-' + topic + '.c',
      link_with: reading_lib,
      dependencies: reading_deps,
    ),
    suite: 'formats',
    kwargs: test_options,
  )
endforeach

# The fuzz script builds these with clang. Here they only have to keep compiling.
static_library('nf-test-fuzzing', 'fuzz-reader.c', 'write-seeds.c', dependencies: reading_deps)
