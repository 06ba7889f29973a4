core_sources += files(
  'enumeration.cpp',
  'equal_moves.cpp',
  'medians.cpp',
)
