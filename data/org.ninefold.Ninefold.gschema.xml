<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="ninefold">
  <schema id="org.ninefold.Ninefold" path="/org/ninefold/Ninefold/">
    <key name="window-size" type="(ii)">
      <default>(1180, 760)</default>
      <summary>Window size</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="strategy" type="s">
      <default>'logic'</default>
      <summary>Solving strategy</summary>
    </key>
    <key name="compared-strategies" type="a(ss)">
      <default>[]</default>
      <summary>The rows of Compare, each with the strategy that it was made from; none for the usual ones</summary>
    </key>
    <key name="speed" type="u">
      <range min="0" max="10000000"/>
      <default>0</default>
      <summary>Steps per second while watching, or 0 for a speed that suits each step</summary>
    </key>
    <key name="techniques-off" type="as">
      <default>[]</default>
      <summary>The ids of the techniques that logic and hints may not use</summary>
    </key>
    <key name="easiest-first" type="b">
      <default>false</default>
      <summary>Whether logic takes the easiest step each time, rather than a short path</summary>
    </key>
    <key name="pencil-marks" type="b">
      <default>true</default>
      <summary>Whether pencil marks are shown</summary>
    </key>
    <key name="marks-with-clues" type="b">
      <default>false</default>
      <summary>Whether the pencil marks that the clues allow are shown while editing</summary>
    </key>
    <key name="heat-map" type="b">
      <default>false</default>
      <summary>Whether the heat map is shown</summary>
    </key>
    <key name="side-panel" type="b">
      <default>true</default>
      <summary>Whether the side panel is shown</summary>
    </key>
    <key name="check-as-you-go" type="b">
      <default>false</default>
      <summary>Whether a wrong digit is marked as soon as it is entered</summary>
    </key>
    <key name="clear-notes" type="b">
      <default>true</default>
      <summary>Whether an entry takes its digit from nearby notes</summary>
    </key>
    <key name="light-digit" type="b">
      <default>true</default>
      <summary>Whether the selected digit is lit</summary>
    </key>
    <key name="show-clock" type="b">
      <default>true</default>
      <summary>Whether the clock of a game is shown</summary>
    </key>
    <key name="print-settings" type="a{sv}">
      <default>{}</default>
      <summary>The printer and its options, as last used</summary>
    </key>
    <key name="page-setup" type="a{sv}">
      <default>{}</default>
      <summary>The paper for printing and PDF files</summary>
    </key>
    <key name="step-details" type="b">
      <default>false</default>
      <summary>Whether a step shows its notation, its terms and how its technique works</summary>
    </key>
    <key name="worksheet-per-page" type="u">
      <default>4</default>
      <summary>How many puzzles a worksheet has</summary>
    </key>
    <key name="worksheet-name-line" type="b">
      <default>true</default>
      <summary>Whether worksheets have a line for a name</summary>
    </key>
    <key name="worksheet-answers" type="b">
      <default>true</default>
      <summary>Whether the answers follow the worksheets</summary>
    </key>
    <key name="new-puzzle" type="s">
      <default>''</default>
      <summary>The level or the technique of the last new puzzle</summary>
    </key>
    <key name="symmetric-clues" type="b">
      <default>true</default>
      <summary>Whether the clues of a new puzzle look the same upside down</summary>
    </key>
    <key name="solved-unaided" type="a{su}">
      <default>{}</default>
      <summary>How many exercises were solved unaided, by the id of their technique</summary>
    </key>
    <key name="needs-practice" type="a{su}">
      <default>{}</default>
      <summary>How many exercises are still to be solved unaided, by the id of a technique that gave trouble in a game</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>Recently opened files</summary>
    </key>
  </schema>
</schemalist>
