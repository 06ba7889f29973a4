project(
  'kcf',
  'c', 'cpp',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['buildtype=release', 'cpp_std=c++17', 'warning_level=3', 'default_library=both'],
)

cpp = meson.get_compiler('cpp')
public_include = include_directories('include')
internal_include = include_directories('include', 'src')

# Left on `auto`, a part is built if its libraries are installed and kcf is the main project.
program_option = get_option('program').disable_auto_if(meson.is_subproject())
cli11_dep = dependency('CLI11', required: program_option)
json_dep = dependency('nlohmann_json', required: program_option)
zlib_dep = dependency('zlib', required: program_option)
utf8proc_dep = dependency('libutf8proc', required: program_option)
build_program = true
foreach needed : [cli11_dep, json_dep, zlib_dep, utf8proc_dep]
  build_program = build_program and needed.found()
endforeach

tests_option = get_option('tests').disable_auto_if(meson.is_subproject())
cmocka_dep = dependency('cmocka', required: tests_option)
gtest_dep = dependency('gtest', main: true, required: tests_option.disable_auto_if(meson.is_cross_build()))
build_tests = cmocka_dep.found()

subdir('src')
subdir('bindings/fortran')
if build_program
  subdir('src/cli')
endif
if build_tests
  subdir('tests')
endif

summary(
  {
    'lp_solve': lp_solve_is_static ? 'static archive, hidden inside libkcf' : 'shared library',
    'The kcf program': build_program,
    'Tests of the C interface and the program': build_tests,
    'Unit tests': build_tests and gtest_dep.found(),
    'Tests of the installed copy, R and Julia': build_tests and get_option('package_tests'),
  },
  bool_yn: true,
)
