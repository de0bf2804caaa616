app_resources = gnome.compile_resources('pleat-resources', 'pleat.gresource.xml',
  source_dir: ['.', '..'],
  c_name: 'pleat',
)

schema = configure_file(
  input: 'pleat.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'APP_PATH': '/' + app_id.replace('.', '/') + '/'},
  install_dir: get_option('datadir') / 'glib-2.0/schemas',
)

# For running from the build folder.
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)

subdir('desktop')

gnome.post_install(glib_compile_schemas: true)
