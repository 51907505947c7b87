# The models know no widgets, so that they can be tested without a display.
model_sources = []
subdir('model')

model_deps = [storage_dep, review_dep, compare_dep, generate_dep, render_dep]
model_lib = static_library('nf-model', model_sources, c_pch: gio_pch, dependencies: model_deps)
model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)

app_sources = files(
  'actions.c',
  'application.c',
  'choosers.c',
  'dialogs.c',
  'examples.c',
  'handover.c',
  'popup-frames.c',
  'preferences.c',
  'recent.c',
  'settings.c',
  'shortcuts.c',
)
subdir('board')
subdir('clues')
subdir('compare')
subdir('explain')
subdir('export')
subdir('guide')
subdir('picture')
subdir('play')
subdir('practice')
subdir('step')
subdir('widgets')
subdir('window')

# Linked whole, since the resources register themselves and no code names them. Nor does any name
# the views that only templates use: GtkBuilder finds their types among the exported symbols.
app_deps = [model_dep, gio_unix_dep, gtk_dep, adwaita_dep]
app_lib = static_library(
  'nf-app',
  app_sources,
  app_resources,
  c_pch: gtk_pch,
  dependencies: app_deps,
  override_options: gtk_options,
)
app_dep = declare_dependency(
  link_whole: app_lib,
  link_args: '-Wl,--export-dynamic',
  dependencies: app_deps,
)

app_program = executable('ninefold', 'main.c', dependencies: app_dep, install: true)
