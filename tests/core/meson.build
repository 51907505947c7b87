foreach topic : ['board', 'pipeline']
  test(
    topic,
    executable('test-' + topic, 'test-' + topic + '.c', dependencies: support_dep),
    suite: 'core',
    kwargs: test_options,
  )
endforeach
