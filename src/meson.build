glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')

# Pinned, so that the oldest and the newest toolkit both build without warnings.
glib_pins = [
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
]
toolkit_pins = [
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
]

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('MANUAL_DIR', get_option('prefix') / manual_dir)
config.set_quoted('SCHEMA_DIR', get_option('prefix') / get_option('datadir') / 'glib-2.0/schemas')
configure_file(output: 'config.h', configuration: config)

# Only the generated header's folder: the source folder would let any layer include any other.
base_dep = declare_dependency(
  dependencies: [core_dep, glib_dep, math_dep],
  compile_args: glib_pins + ['-I' + meson.current_build_dir(), '-D_XOPEN_SOURCE=700'],
)

program_rpath = get_option('prefix') / get_option('libdir')

subdir('formats')
subdir('render')
subdir('document')
subdir('cli')
subdir('app')
