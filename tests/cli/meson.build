foreach command : ['steps', 'compare']
  test(
    command,
    executable('test-' + command, 'test-' + command + '.c', dependencies: [support_dep, json_dep]),
    suite: 'cli',
    kwargs: test_options,
  )
endforeach
