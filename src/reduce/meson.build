core_sources += files(
  'partition.cpp',
  'sparse_partition.cpp',
  'sparse_reduction.cpp',
  'twins.cpp',
)
