<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ninefold/Ninefold">
    <file>analysis.css</file>
    <file>explain.css</file>
    <file>frame.css</file>
    <file>guide.css</file>
    <file>play.css</file>
    <file>style.css</file>
    <file>examples/easy.csv</file>
    <file>examples/expert.csv</file>
    <file>examples/extreme.csv</file>
    <file>examples/half-the-backtracks.csv</file>
    <file>examples/hard.csv</file>
    <file>examples/long-search.csv</file>
    <file>examples/medium.csv</file>
    <file>examples/whiteboard.csv</file>
    <file preprocess="xml-stripblanks">ui/activity-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/clue-pad.ui</file>
    <file preprocess="xml-stripblanks">ui/clues-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/backtracking-page.ui</file>
    <file preprocess="xml-stripblanks">ui/code-page.ui</file>
    <file preprocess="xml-stripblanks">ui/collection-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/compare-page.ui</file>
    <file preprocess="xml-stripblanks">ui/comparison-table.ui</file>
    <file preprocess="xml-stripblanks">ui/continue-list.ui</file>
    <file preprocess="xml-stripblanks">ui/corner-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/counters.ui</file>
    <file preprocess="xml-stripblanks">ui/depth-plot.ui</file>
    <file preprocess="xml-stripblanks">ui/exercise-card.ui</file>
    <file preprocess="xml-stripblanks">ui/explain-controls.ui</file>
    <file preprocess="xml-stripblanks">ui/explain-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/export-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/game-clock.ui</file>
    <file preprocess="xml-stripblanks">ui/guide-window.ui</file>
    <file preprocess="xml-stripblanks">ui/heat-legend.ui</file>
    <file preprocess="xml-stripblanks">ui/jump-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/alternatives-list.ui</file>
    <file preprocess="xml-stripblanks">ui/live-search.ui</file>
    <file preprocess="xml-stripblanks">ui/picture-card.ui</file>
    <file preprocess="xml-stripblanks">ui/plain-cost.ui</file>
    <file preprocess="xml-stripblanks">ui/print-options.ui</file>
    <file preprocess="xml-stripblanks">ui/puzzle-comparison-view.ui</file>
    <file preprocess="xml-stripblanks">ui/outcome-buttons.ui</file>
    <file preprocess="xml-stripblanks">ui/path-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/review-strip.ui</file>
    <file preprocess="xml-stripblanks">ui/run-card.ui</file>
    <file preprocess="xml-stripblanks">ui/run-pages.ui</file>
    <file preprocess="xml-stripblanks">ui/step-card.ui</file>
    <file preprocess="xml-stripblanks">ui/step-list.ui</file>
    <file preprocess="xml-stripblanks">ui/step-row.ui</file>
    <file preprocess="xml-stripblanks">ui/strategy-row.ui</file>
    <file preprocess="xml-stripblanks">ui/collection-comparison-list.ui</file>
    <file preprocess="xml-stripblanks">ui/collection-comparison-view.ui</file>
    <file preprocess="xml-stripblanks">ui/transport.ui</file>
    <file preprocess="xml-stripblanks">ui/tree-card.ui</file>
    <file preprocess="xml-stripblanks">ui/verdict-card.ui</file>
    <file preprocess="xml-stripblanks">ui/start-page.ui</file>
    <file preprocess="xml-stripblanks">ui/stage.ui</file>
    <file preprocess="xml-stripblanks">ui/help-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/play-pad.ui</file>
    <file preprocess="xml-stripblanks">ui/play-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/review-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/all-games.ui</file>
    <file preprocess="xml-stripblanks">ui/window.ui</file>
    <file preprocess="xml-stripblanks">ui/worksheet-dialog.ui</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/scalable">
    <file alias="actions/nf-compare-symbolic.svg">icons/nf-compare-symbolic.svg</file>
    <file alias="actions/nf-several-symbolic.svg">icons/nf-several-symbolic.svg</file>
    <file alias="apps/org.ninefold.Ninefold.svg">data/icons/hicolor/scalable/apps/org.ninefold.Ninefold.svg</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/64x64">
    <!-- The application's icon, rendered at 64 pixels. -->
    <file alias="apps/nf-window.png">icons/nf-window.png</file>
  </gresource>
</gresources>
