formats_deps = [core_dep, gio_dep, json_dep]
formats_lib = static_library(
  'nf-formats',
  'collection.c',
  'dialect.c',
  'draft.c',
  'reader.c',
  'record.c',
  'save.c',
  'store.c',
  'writer.c',
  dependencies: formats_deps,
)
formats_dep = declare_dependency(link_with: formats_lib, dependencies: formats_deps)
