# These see the public header and the shared library, and nothing else.
c_api_tests = executable(
  'c_api_tests',
  files(
    'constants_test.c',
    'embedding_test.c',
    'errors_test.c',
    'helpers.c',
    'inputs_test.c',
    'known_answers_test.c',
    'main.c',
    'numbers_test.c',
    'options_test.c',
    'results_test.c',
    'schemes_test.c',
    'stopping_test.c',
  ),
  c_args: [
    '-DCASES_FILE="@0@"'.format(meson.current_source_dir() / '../support/cases.tsv'),
    '-DPROJECT_VERSION="@0@"'.format(meson.project_version()),
  ],
  dependencies: [kcf_dep, cmocka_dep, cpp.find_library('m')],
)
test('c_api', c_api_tests, suite: 'c_api', timeout: 300)
