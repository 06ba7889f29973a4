core_sources += files(
  'partition.cpp',
)
