app_sources += files(
  'backtracking-lesson.c',
  'contents-list.c',
  'contents.c',
  'example-view.c',
  'guide-window.c',
  'illustration.c',
  'lesson-bar.c',
  'lessons.c',
  'opening-pages.c',
  'prose.c',
  'technique-page.c',
)
