example_image_deps = [specimens_dep, render_dep]
example_image_dep = declare_dependency(
  link_with: static_library('nf-example-image', 'example-image.c', dependencies: example_image_deps),
  dependencies: example_image_deps,
)

test(
  'figures',
  executable('test-figures', 'test-figures.c', dependencies: example_image_dep),
  suite: 'render',
  kwargs: test_options,
)

run_target(
  'technique-pictures',
  command: [
    executable('draw-techniques', 'draw-techniques.c', dependencies: [example_image_dep, words_dep]),
    meson.project_source_root() / 'docs/techniques.md',
    meson.project_source_root() / 'docs/big-patterns.md',
  ],
)
