# The models know no widgets, so that they can be tested without a display.
model_deps = [formats_dep, solve_dep, explain_dep, render_dep]
model_lib = static_library(
  'nf-model',
  'export/excerpt.c',
  'export/products.c',
  'export/walkthrough.c',
  'model/caption.c',
  'model/document.c',
  'model/job.c',
  'model/keeper.c',
  'model/player.c',
  'model/record-list.c',
  'model/referee.c',
  'model/source.c',
  'model/spotlight.c',
  'model/status.c',
  'model/step-item.c',
  'model/step-window.c',
  'model/workspace.c',
  dependencies: model_deps,
)
model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)

app_sources = files(
  'adaptive-bin.c',
  'application.c',
  'dialogs.c',
  'examples.c',
  'main.c',
  'recent.c',
  'shortcuts.c',
  'view.c',
  'widgets.c',
  'board/board.c',
  'board/cell.c',
  'board/collection-bar.c',
  'board/heat-legend.c',
  'board/transport.c',
  'board/verdict-bar.c',
  'panel/counters.c',
  'panel/legend.c',
  'panel/link-list.c',
  'panel/others-list.c',
  'panel/side-panel.c',
  'panel/step-card.c',
  'panel/step-list.c',
  'panel/step-row.c',
  'panel/welcome.c',
  'window/actions.c',
  'window/availability.c',
  'window/exporting.c',
  'window/keys.c',
  'window/layout.c',
  'window/opening.c',
  'window/printing.c',
  'window/saving.c',
  'window/window.c',
)
subdir('compare')
subdir('search')

app_program = executable(
  'ninefold',
  app_sources,
  app_resources,
  dependencies: [model_dep, gtk_dep, adwaita_dep],
  install: true,
)
