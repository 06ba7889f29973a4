core_sources += files(
  'scores.cpp',
)
