drawn_picture_deps = [support_dep, picture_dep, cairo_dep, pixbuf_dep]
drawn_picture_dep = declare_dependency(
  link_with: static_library('nf-drawn-picture', 'drawn.c', dependencies: drawn_picture_deps),
  dependencies: drawn_picture_deps,
)

test(
  'pictures',
  executable('test-pictures', 'test-pictures.c', dependencies: drawn_picture_dep),
  args: files('net.examples'),
  suite: 'picture',
  kwargs: test_options,
)

test(
  'picture-files',
  executable('test-picture-files', 'test-files.c', dependencies: drawn_picture_dep),
  suite: 'picture',
  kwargs: test_options,
)
