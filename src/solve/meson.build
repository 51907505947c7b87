solve_dep = declare_dependency(dependencies: [logic_dep])
