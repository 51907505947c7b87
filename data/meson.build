datadir = get_option('datadir')

schema_file = files(app_id + '.gschema.xml')
install_data(schema_file, install_dir: datadir / 'glib-2.0' / 'schemas')

# For programs that run from the build folder: GSETTINGS_SCHEMA_DIR names build_schema_dir.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)
build_schema_dir = meson.current_build_dir()

gnome.post_install(glib_compile_schemas: true)
