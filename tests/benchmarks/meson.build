benchmark_dep = dependency('benchmark', required: false)
if benchmark_dep.found()
  micro = executable(
    'micro',
    'micro.cpp',
    # The plain loop that kcf is compared with stays scalar; the library is compiled apart.
    cpp_args: cpp.get_supported_arguments('-fno-tree-vectorize'),
    dependencies: [core_dep, benchmark_dep],
  )
  benchmark('micro', micro, timeout: 300)
endif

# `pytest` comes from tests/cli. The benchmarks themselves are too long for a test.
if build_program and pytest.found()
  test(
    'benchmark_tools',
    pytest,
    args: pytest_arguments + [meson.current_source_dir() / 'test_suite.py'],
    env: {'KCF_BUILD': meson.project_build_root(), 'PYTHONDONTWRITEBYTECODE': '1'},
    depends: [kcf_program, libkcf],
    suite: 'benchmarks',
    timeout: 120,
  )
endif
