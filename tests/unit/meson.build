unit_sources = files(
  'agreement_test.cpp',
  'interruption_test.cpp',
  'naive_test.cpp',
  'repeatability_test.cpp',
)

unit_tests = executable(
  'unit_tests',
  unit_sources,
  cpp_args: '-DKCF_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
  dependencies: [test_support_dep, core_dep, gtest_dep],
)
test('unit', unit_tests, suite: 'unit', timeout: 600)
