diagnosis_deps = [engine_dep]
diagnosis_lib = static_library(
  'nf-diagnosis',
  'culprits.c',
  'diagnosis.c',
  'fixes.c',
  'later-digits.c',
  'likelihood.c',
  'mistakes.c',
  dependencies: diagnosis_deps,
)
diagnosis_dep = declare_dependency(link_with: diagnosis_lib, dependencies: diagnosis_deps)
