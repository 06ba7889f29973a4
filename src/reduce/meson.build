core_sources += files(
  'partition.cpp',
  'twins.cpp',
)
