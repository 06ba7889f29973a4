core_sources += files(
  'by_tables.cpp',
  'part.cpp',
  'parts.cpp',
  'schedule.cpp',
  'solve.cpp',
  'starts.cpp',
  'subset_proof.cpp',
  'table_free.cpp',
  'window_search.cpp',
  'windows.cpp',
)
