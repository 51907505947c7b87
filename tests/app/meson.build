app_env = test_env
app_env.set('GSETTINGS_SCHEMA_DIR', build_schema_dir)
app_env.set('GSETTINGS_BACKEND', 'memory')
app_env.set('GIO_USE_VFS', 'local')
app_env.set('NINEFOLD_STORED', meson.current_source_dir() / 'stored')

app_fixture_dep = declare_dependency(
  link_whole: static_library(
    'nf-app-fixture',
    'fixture.c',
    '../storage/folder.c',
    dependencies: [support_dep, model_dep],
  ),
  link_args: '-Wl,--wrap=g_application_get_default,--wrap=g_application_hold,--wrap=g_application_release',
  dependencies: [support_dep, model_dep],
)

foreach name : ['document', 'export', 'keeping', 'pace', 'play', 'sequences', 'stored', 'worksheets', 'workspace']
  test(
    name,
    executable(f'test-@name@', f'test-@name@.c', dependencies: app_fixture_dep),
    suite: 'app',
    kwargs: test_options + {'env': app_env, 'depends': compiled_schemas},
  )
endforeach
