engine_dep = declare_dependency(dependencies: [core_dep, gio_dep])
