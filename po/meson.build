# Programs in the build folder read these too.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]
