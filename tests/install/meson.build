pytest = find_program('pytest-3', 'pytest')

foreach suite : ['r', 'julia', 'c', 'fortran']
  test(
    suite + '_package',
    pytest,
    args: ['-q', '-rsP', '--tb=short', '-p', 'no:cacheprovider', files('test_' + suite + '.py')],
    env: {'KCF_BUILD_DIR': meson.project_build_root()},
    suite: ['packages', suite],
    priority: suite == 'r' ? 10 : 5,
    timeout: 1800,
  )
endforeach
