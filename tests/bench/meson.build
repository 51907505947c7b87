benchmark(
  'run',
  executable('bench-run', 'bench-run.c', dependencies: [support_dep, run_dep, render_dep]),
  timeout: 600,
)

benchmark(
  'patterns',
  executable('bench-patterns', 'bench-patterns.c', dependencies: [support_dep, logic_dep]),
)

foreach topic : ['engine', 'threads', 'verdict']
  benchmark(
    topic,
    executable('bench-' + topic, 'bench-' + topic + '.c', dependencies: trials_dep),
    env: {'NINEFOLD_CLI': cli_program.full_path()},
    depends: cli_program,
    timeout: 600,
  )
endforeach

benchmark(
  'generate',
  executable('bench-generate', 'bench-generate.c', dependencies: [support_dep, generate_dep]),
  timeout: 1200,
)

benchmark(
  'formats',
  executable('bench-formats', 'bench-formats.c', dependencies: [support_dep, storage_dep]),
  env: {'NINEFOLD_CLI': cli_program.full_path()},
  depends: cli_program,
  timeout: 600,
)

benchmark(
  'startup',
  with_desktop,
  args: executable('bench-startup', 'bench-startup.c', dependencies: [support_dep, x11_dep]),
  env: ui_env,
  depends: ui_depends,
  timeout: 600,
)

benchmark(
  'actions',
  with_desktop,
  args: executable(
    'bench-actions',
    'bench-actions.c',
    'holds.c',
    objects: window_harness,
    dependencies: [window_harness_deps, drawn_picture_dep],
    override_options: gtk_options,
  ),
  env: ui_env,
  depends: ui_depends,
  timeout: 3600,
)

benchmark(
  'logic',
  executable('bench-logic', 'bench-logic.c', dependencies: logic_test_dep),
  timeout: 1200,
)

benchmark(
  'hint',
  executable('bench-hint', 'bench-hint.c', dependencies: [logic_test_dep, hint_dep]),
  timeout: 600,
)

benchmark(
  'pictures',
  executable('bench-pictures', 'bench-pictures.c', dependencies: drawn_picture_dep),
  timeout: 600,
)

benchmark(
  'games',
  executable('bench-games', 'bench-games.c', dependencies: app_fixture_dep),
  env: app_env,
  depends: compiled_schemas,
  timeout: 600,
)

benchmark(
  'review',
  executable('bench-review', 'bench-review.c', dependencies: player_dep),
  timeout: 600,
)
