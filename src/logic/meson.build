subdir('patterns')

logic_sources = pattern_sources + files(
  'board.c',
  'chain-graph.c',
  'chain-search.c',
  'chain-step.c',
  'chains.c',
  'climb.c',
  'finder.c',
  'forcing-chain.c',
  'forcing-net.c',
  'hints.c',
  'ladder.c',
  'logic.c',
  'nested-net.c',
  'net-screen.c',
  'net-step.c',
  'net.c',
  'plan.c',
  'prune.c',
  'replay.c',
  'restate.c',
  'route.c',
  'singles.c',
)
logic_lib = static_library('nf-logic', logic_sources, dependencies: engine_dep)
logic_dep = declare_dependency(link_with: logic_lib, dependencies: engine_dep)
