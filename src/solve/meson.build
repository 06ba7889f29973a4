core_sources += files(
  'medians.cpp',
  'part.cpp',
  'schedule.cpp',
  'solve.cpp',
  'split.cpp',
  'windows.cpp',
)
