core_sources += files(
  'medians.cpp',
  'part.cpp',
  'schedule.cpp',
  'solve.cpp',
  'split.cpp',
  'table_free.cpp',
  'window_search.cpp',
  'windows.cpp',
)
