core_sources += files(
  'bioconsert.cpp',
  'borda.cpp',
  'buckets.cpp',
  'copeland.cpp',
  'crossover.cpp',
  'kwiksort.cpp',
  'local_search.cpp',
  'medrank.cpp',
  'mentions.cpp',
  'pickaperm.cpp',
  'search.cpp',
  'sparse_annealing.cpp',
)
