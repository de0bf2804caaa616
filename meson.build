project('pleat', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.example.Pleat'
cc = meson.get_compiler('c')

add_project_arguments(cc.get_supported_arguments(
  '-Wconversion', '-Wno-sign-conversion', '-Wshadow', '-Wundef', '-Wvla', '-Wformat=2',
  '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wwrite-strings', '-Wpointer-arith',
  # A callback's parameters are set by its caller, and initialisers leave the rest zero.
  '-Wno-unused-parameter', '-Wno-missing-field-initializers',
), language: 'c')

subdir('src/core')

if get_option('app')
  gnome = import('gnome')
  i18n = import('i18n')
  manual_dir = get_option('datadir') / 'doc' / meson.project_name()
  subdir('docs')
  subdir('po')
  subdir('resources')
  subdir('src')
  programs = [pleat, pleat_cli, compiled_schemas, manual] + catalogues
  alias_target('programs', programs)
  subdir('tests')
endif

subdir('tests/packaging')
