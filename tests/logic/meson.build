checker_lib = static_library('nf-checker', 'checker.c', 'link-checker.c', dependencies: support_dep)
checker_dep = declare_dependency(link_with: checker_lib, dependencies: support_dep)
