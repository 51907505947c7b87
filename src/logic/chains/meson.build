logic_sources += files(
  'chain-graph.c',
  'chain-search.c',
  'chain-step.c',
  'chains.c',
  'forcing-chain.c',
  'own-chain.c',
)
