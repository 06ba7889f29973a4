unit_sources = files(
  'agreement_medians_test.cpp',
  'agreement_test.cpp',
  'certificate_test.cpp',
  'classical_heuristics_test.cpp',
  'evidence_test.cpp',
  'explain_test.cpp',
  'interruption_test.cpp',
  'local_search_test.cpp',
  'manual_test.cpp',
  'many_contexts_test.cpp',
  'naive_test.cpp',
  'prover_test.cpp',
  'reading.cpp',
  'reductions_test.cpp',
  'repeatability_test.cpp',
  'resampling_test.cpp',
  'scheme_analysis_test.cpp',
  'stability_test.cpp',
  'table_formats_test.cpp',
  'text_formats_test.cpp',
)

unit_tests = executable(
  'unit_tests',
  unit_sources,
  cpp_args: '-DKCF_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
  dependencies: [test_support_dep, core_dep, gtest_dep],
)
test('unit', unit_tests, suite: 'unit', timeout: 600)
