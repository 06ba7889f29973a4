core_sources += files(
  'borda.cpp',
  'copeland.cpp',
  'kwiksort.cpp',
  'medrank.cpp',
  'mentions.cpp',
  'pickaperm.cpp',
)
