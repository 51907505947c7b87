app_resources = gnome.compile_resources(
  'resources',
  'ninefold.gresource.xml',
  source_dir: ['.', '..'],
  c_name: 'nf',
)
