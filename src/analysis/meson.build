core_sources += files(
  'agreement.cpp',
  'binomial.cpp',
  'electorate.cpp',
  'equivalence.cpp',
  'evidence.cpp',
  'explain.cpp',
  'rank_intervals.cpp',
  'resample_plan.cpp',
  'scheme_properties.cpp',
  'smith_set.cpp',
  'stability.cpp',
  'time_share.cpp',
)
