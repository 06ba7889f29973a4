# A compiled module serves one compiler only, so its source is what is installed.
custom_target(
  'fortran_module',
  input: [meson.project_source_root() / 'include' / 'kcf.h', 'kcf.f90.in'],
  output: 'kcf.f90',
  command: [find_program('generate.py'), '@INPUT@', '@OUTPUT@'],
  install: true,
  install_dir: get_option('includedir'),
)
