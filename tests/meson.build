subdir('c_api')
if build_program
  subdir('cli')
  subdir('proof')
endif
if gtest_dep.found()
  subdir('support')
  subdir('unit')
  subdir('api_tester')
  subdir('fuzz')
  if get_option('benchmarks')
    subdir('benchmarks')
  endif
endif
if get_option('package_tests')
  subdir('install')
endif
