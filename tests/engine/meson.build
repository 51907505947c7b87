trials_deps = [support_dep, engine_dep]
trials_lib = static_library('nf-test-trials', 'trials.c', dependencies: trials_deps)
trials_dep = declare_dependency(link_with: trials_lib, dependencies: trials_deps)

foreach topic : ['engine', 'diagnosis']
  test(
    topic,
    executable('test-' + topic, 'test-' + topic + '.c', dependencies: [trials_dep, explain_dep]),
    suite: 'engine',
    kwargs: test_options,
  )
endforeach
