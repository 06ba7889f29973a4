core_sources += files(
  'part.cpp',
  'parts.cpp',
  'schedule.cpp',
  'solve.cpp',
  'table_free.cpp',
  'window_search.cpp',
  'windows.cpp',
)
