core_sources += files(
  'big_count.cpp',
  'control.cpp',
  'text.cpp',
)
