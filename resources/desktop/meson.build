datadir = get_option('datadir')

# Each template, its kind, and the ending and folder that it is installed with.
desktop_templates = {
  'pleat.desktop.in': ['desktop', '.desktop', 'applications'],
  'pleat.metainfo.xml.in': ['xml', '.metainfo.xml', 'metainfo'],
  'pleat.mime.xml.in': ['xml', '.xml', 'mime/packages'],
}

desktop_files = []
foreach template, details : desktop_templates
  desktop_files += i18n.merge_file(
    input: configure_file(input: template, output: template, configuration: {'APP_ID': app_id}),
    output: app_id + details[1],
    type: details[0],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: datadir / details[2],
  )
endforeach

install_data('pleat.svg',
  rename: app_id + '.svg',
  install_dir: datadir / 'icons/hicolor/scalable/apps',
)
install_data('pleat-48.png',
  rename: app_id + '.png',
  install_dir: datadir / 'icons/hicolor/48x48/apps',
)
install_data('pleat-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
install_man(meson.project_source_root() / 'docs/pleat-cli.1')

# A system without one of these tools has no such cache to refresh.
gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache',
                                      required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
