foreach command, sources : {'convert': [], 'interrupt': [], 'steps': [], 'threads': [], 'compare': files('../../src/cli/table.c')}
  test(
    command,
    executable(
      'test-' + command,
      ['test-' + command + '.c', sources],
      dependencies: [support_dep, json_dep],
    ),
    suite: 'cli',
    kwargs: test_options,
  )
endforeach

foreach command : ['check', 'solve']
  test(
    command,
    executable('test-' + command, 'test-' + command + '.c', dependencies: trials_dep),
    suite: 'cli',
    kwargs: test_options,
  )
endforeach

foreach command : ['hints', 'rate']
  test(
    command,
    executable('test-' + command, 'test-' + command + '.c', dependencies: [support_dep, logic_dep]),
    suite: 'cli',
    kwargs: test_options,
  )
endforeach
