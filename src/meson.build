config = configuration_data()
config.set_quoted('NF_APP_ID', app_id)
config.set_quoted('NF_VERSION', meson.project_version())
config.set_quoted('NF_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# Each part links only those above it in this list.
subdir('core')
subdir('formats')
subdir('engine')
subdir('logic')
subdir('solve')
subdir('explain')
subdir('render')
subdir('cli')
subdir('app')
