weights = gnome.compile_resources(
  'weights',
  'weights.gresource.xml',
  c_name: 'nf_weights',
  # With the first picture, and not at the start of every program.
  extra_args: '--manual-register',
)

picture_deps = [engine_dep, gmodule_dep, math_dep]
picture_lib = static_library(
  'nf-picture',
  'attempt.c',
  'cells/net.c',
  'cells/patch.c',
  'cells/rank.c',
  'cells/sight.c',
  'find/blobs.c',
  'find/find.c',
  'find/homography.c',
  'find/lattice.c',
  'find/lines.c',
  'find/masks.c',
  'find/placement.c',
  'find/shapes.c',
  'judge/entries.c',
  'judge/order.c',
  'judge/regions.c',
  'judge/settle.c',
  'judge/survey.c',
  'load.c',
  'marks/glyphs.c',
  'marks/marks.c',
  'outline.c',
  'pdf.c',
  'picture.c',
  'pixbuf.c',
  'pyramid.c',
  'reading.c',
  weights,
  c_pch: gio_pch,
  # Only gdk-pixbuf's headers: see pixbuf.h.
  dependencies: [picture_deps, pixbuf_dep.partial_dependency(compile_args: true, includes: true)],
  # In every build type: its loops over pixels are written to become vector code.
  override_options: ['optimization=3'],
)
picture_dep = declare_dependency(link_with: picture_lib, dependencies: picture_deps)
