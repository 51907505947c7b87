player_deps = [support_dep, review_dep, generate_dep]
player_dep = declare_dependency(
  link_with: static_library('nf-test-player', 'player.c', dependencies: player_deps),
  dependencies: player_deps,
)

test(
  'review',
  executable(
    'test-review',
    'test-review.c',
    c_args: '-DSTORED_DIR="@0@"'.format(meson.project_source_root() / 'tests/game/stored'),
    dependencies: [player_dep, storage_dep],
  ),
  suite: 'review',
  kwargs: test_options,
)
