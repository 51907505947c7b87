logic_sources += files(
  'forcing-net.c',
  'nested-net.c',
  'net-filter.c',
  'net-step.c',
  'net-trim.c',
  'net.c',
)
