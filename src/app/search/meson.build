app_sources += files('search-page.c')
