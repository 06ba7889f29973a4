# One program a folder, so that work on one area builds and runs only its tests.
unit_sources = {
  'analysis': files(
    'analysis/agreement_test.cpp',
    'analysis/evidence_test.cpp',
    'analysis/resampling_test.cpp',
    'analysis/scheme_analysis_test.cpp',
    'analysis/stability_test.cpp',
  ),
  'exact': files(
    'exact/certificate_test.cpp',
    'exact/local_cuts_test.cpp',
    'exact/planted_test.cpp',
    'exact/prover_test.cpp',
    'exact/separators_test.cpp',
  ),
  'formats': files(
    'formats/comparisons_test.cpp',
    'formats/questions_test.cpp',
    'formats/reading.cpp',
    'formats/sources_test.cpp',
    'formats/table_formats_test.cpp',
    'formats/text_formats_test.cpp',
  ),
  'medians': files(
    'medians/choice_test.cpp',
    'medians/medians_test.cpp',
    'medians/ranges_test.cpp',
  ),
  'model': files(
    'model/classical_heuristics_test.cpp',
    'model/costs_test.cpp',
    'model/input_test.cpp',
    'model/naive_test.cpp',
  ),
  'proof': files(
    'proof/kernel_test.cpp',
    'proof/packing_test.cpp',
    'proof/trust_test.cpp',
  ),
  'solve': files(
    'solve/explain_test.cpp',
    'solve/local_search_test.cpp',
    'solve/reductions_test.cpp',
    'solve/requirements_test.cpp',
    'solve/schedule_test.cpp',
    'solve/start_test.cpp',
  ),
  'sparse': files(
    'sparse/sparse_solve_test.cpp',
    'sparse/sparse_steps_test.cpp',
  ),
  'summary': files(
    'summary/summary_test.cpp',
  ),
  'tiers': files(
    'tiers/tier_proof_test.cpp',
    'tiers/tiers_test.cpp',
  ),
  'whole': files(
    'whole/brute_force_test.cpp',
    'whole/interruption_test.cpp',
    'whole/manual_test.cpp',
    'whole/many_contexts_test.cpp',
    'whole/repeatability_test.cpp',
    'whole/threads_test.cpp',
  ),
}

foreach folder, sources : unit_sources
  program = executable(
    'unit_' + folder,
    sources,
    # Only the tests of the manual read files of the project.
    cpp_args: folder == 'whole' ? '-DKCF_SOURCE_DIR="@0@"'.format(meson.project_source_root()) : [],
    dependencies: [test_support_dep, core_dep, gtest_dep],
    override_options: 'optimization=1', # GoogleTest's macros are slow to optimise
  )
  test('unit_' + folder, program, suite: 'unit', timeout: 600)
endforeach
