datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

schema_file = files(app_id + '.gschema.xml')
install_data(schema_file, install_dir: datadir / 'glib-2.0' / 'schemas')

# For tests, and for programs that run from the build folder.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)
build_schema_dir = meson.current_build_dir()

# The desktop hides an entry whose program it cannot find, so any unusual place is spelt out.
program_path = get_option('prefix') / get_option('bindir') / 'ninefold'
if program_path in ['/usr/bin/ninefold', '/usr/local/bin/ninefold']
  program_path = 'ninefold'
endif
desktop_file = i18n.merge_file(
  type: 'desktop',
  input: configure_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop.in',
    configuration: {'program': program_path.contains(' ') ? f'"@program_path@"' : program_path},
  ),
  output: app_id + '.desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

install_subdir('icons', install_dir: datadir)

foreach page : ['ninefold.1', 'ninefold-cli.1']
  install_man(
    configure_file(
      input: 'man' / page,
      output: page,
      configuration: {'version': meson.project_version()},
    ),
  )
endforeach

# Each cache is refreshed where its tool is there. Packagers, who set DESTDIR, get none of them.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program(
    'gtk4-update-icon-cache',
    'gtk-update-icon-cache',
    required: false,
  ).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
