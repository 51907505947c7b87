core_deps = [glib_dep, gio_dep, declare_dependency(include_directories: src_include)]
core_lib = static_library(
  'nf-core',
  'big-pattern.c',
  'fact.c',
  'game.c',
  'grid.c',
  'history.c',
  'language.c',
  'move.c',
  'notes.c',
  'nudge.c',
  'pipeline.c',
  'position.c',
  'proof.c',
  'step.c',
  'technique.c',
  'uninstalled.c',
  'units.c',
  'variant.c',
  'verdict.c',
  dependencies: core_deps,
)
core_dep = declare_dependency(link_with: core_lib, dependencies: core_deps)
