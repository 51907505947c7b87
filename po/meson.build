xgettext_options = []
foreach line : import('fs').read('xgettext-options').split('\n')
  if line.startswith('--')
    xgettext_options += line
  endif
endforeach

catalogues = i18n.gettext(meson.project_name(), args: xgettext_options)[0]
