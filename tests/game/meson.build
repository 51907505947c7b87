foreach topic : ['play', 'notes', 'keeping']
  test(
    topic,
    executable(
      'test-' + topic,
      'test-' + topic + '.c',
      'note-taker.c',
      'random-play.c',
      '../storage/folder.c',
      c_args: '-DSTORED_DIR="@0@"'.format(meson.current_source_dir() / 'stored'),
      link_args: topic == 'keeping' ? '-Wl,--wrap=rename' : [],
      dependencies: [trials_dep, checker_dep, hint_dep, storage_dep, words_dep],
    ),
    suite: 'game',
    kwargs: test_options,
  )
endforeach
