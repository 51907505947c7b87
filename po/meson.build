xgettext_options = []
foreach line : import('fs').read('xgettext-options').split('\n')
  if line.startswith('--')
    xgettext_options += line
  endif
endforeach

# For programs that run from the build folder: NINEFOLD_LOCALE_DIR names build_locale_dir.
catalogues = i18n.gettext(meson.project_name(), args: xgettext_options)[0]
build_locale_dir = meson.current_build_dir()
