storage_deps = [formats_dep]
storage_lib = static_library(
  'nf-storage',
  'collection.c',
  'draft.c',
  'game-file.c',
  'history-text.c',
  'kept-game.c',
  'owned-file.c',
  'packed-reading.c',
  'save.c',
  'store.c',
  'write-queue.c',
  dependencies: storage_deps,
)
storage_dep = declare_dependency(link_with: storage_lib, dependencies: storage_deps)
