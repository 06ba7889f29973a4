core_sources += files(
  'big_count.cpp',
  'cells.cpp',
  'control.cpp',
  'platform.cpp',
  'text.cpp',
  'thread_pool.cpp',
)
