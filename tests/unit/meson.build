unit_sources = files(
  'naive_test.cpp',
)

unit_tests = executable(
  'unit_tests',
  unit_sources,
  cpp_args: '-DKCF_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
  dependencies: [test_support_dep, core_dep, gtest_dep],
)
test('unit', unit_tests, suite: 'unit', timeout: 600)
