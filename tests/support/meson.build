# The naive model, and wrappers of kcf.h. Whoever uses it links the library too.
test_support_sources = files(
  'brute_force.cpp',
  'claims.cpp',
  'handles.cpp',
  'naive.cpp',
  'random_cases.cpp',
)
test_support_dep = declare_dependency(
  link_with: static_library(
    'test_support',
    test_support_sources,
    include_directories: public_include,
  ),
  include_directories: include_directories('.'),
)
