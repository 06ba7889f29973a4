core_sources += files(
  'part.cpp',
  'solve.cpp',
)
