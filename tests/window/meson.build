window_harness_deps = [
  app_dep,
  desktop_dep,
  declare_dependency(
    # harness/chooser.c stands in for these.
    link_args: [
      '-Wl,--wrap=gtk_file_chooser_add_filter',
      '-Wl,--wrap=gtk_file_chooser_get_current_folder',
      '-Wl,--wrap=gtk_file_chooser_get_current_name',
      '-Wl,--wrap=gtk_file_chooser_get_file',
      '-Wl,--wrap=gtk_file_chooser_get_files',
      '-Wl,--wrap=gtk_file_chooser_get_filters',
      '-Wl,--wrap=gtk_file_chooser_native_new',
      '-Wl,--wrap=gtk_file_chooser_set_current_folder',
      '-Wl,--wrap=gtk_file_chooser_set_current_name',
    ],
  ),
]
window_harness = static_library(
  'nf-test-window',
  'harness/chooser.c',
  'harness/find.c',
  'harness/input.c',
  'harness/ninefold.c',
  'harness/runner.c',
  'harness/wait.c',
  c_pch: gtk_pch,
  dependencies: window_harness_deps,
  override_options: gtk_options,
).extract_all_objects(recursive: false)

window_tests = executable(
  'test-window',
  'test-compare.c',
  'test-desktop.c',
  'test-digit-keys.c',
  'test-explaining.c',
  'test-export.c',
  'test-files.c',
  'test-frame.c',
  'test-guide.c',
  'test-handover.c',
  'test-hands.c',
  'test-help.c',
  'test-picture.c',
  'test-play.c',
  'test-practice.c',
  'test-print.c',
  'test-review.c',
  'test-runs.c',
  'test-safeguards.c',
  'test-search.c',
  'test-sharing.c',
  'test-stillness.c',
  'test-typing.c',
  'test-watching.c',
  objects: window_harness,
  link_with: reading_lib,
  c_pch: gtk_pch,
  c_args: '-DPROGRAM="@0@"'.format(app_program.full_path()),
  link_depends: app_program,
  # test-safeguards.c stands in for these.
  link_args: '-Wl,--wrap=gtk_application_inhibit,--wrap=gtk_application_uninhibit,--wrap=gtk_print_operation_run',
  dependencies: [window_harness_deps, drawn_picture_dep],
  override_options: gtk_options,
)

foreach part : ['1', '2']
  test(
    'window-' + part,
    with_desktop,
    args: [window_tests, f'--part=@part@', '--parts=2'],
    env: ui_env,
    depends: [catalogues, compiled_schemas],
    suite: 'window',
    priority: 1,
    timeout: 400,
  )
endforeach

executable(
  'take-screenshots',
  'take-screenshots.c',
  objects: window_harness,
  dependencies: window_harness_deps,
  build_by_default: false,
)
