subdir('support')
subdir('unit')
subdir('c_api')
subdir('api_tester')
if build_program
  subdir('cli')
endif
subdir('fuzz')
if get_option('benchmarks')
  subdir('benchmarks')
endif
if get_option('package_tests')
  subdir('install')
endif
