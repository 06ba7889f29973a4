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
