core_sources += files(
  'certificate.cpp',
  'enumeration.cpp',
  'lp_solve.cpp',
  'odd_cycle_cuts.cpp',
  'prover.cpp',
  'proximal.cpp',
  'relaxation.cpp',
  'separation.cpp',
  'simplex.cpp',
  'subsets.cpp',
  'twins.cpp',
)
