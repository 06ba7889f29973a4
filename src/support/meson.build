core_sources += files(
  'control.cpp',
  'text.cpp',
)
