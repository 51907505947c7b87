app_sources += files('compare-page.c')
