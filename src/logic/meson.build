logic_dep = declare_dependency(dependencies: [engine_dep])
