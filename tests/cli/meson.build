# Debian's pytest belongs to the system's Python, which need not be first on the path.
pytest = find_program('pytest-3', 'pytest', required: tests_option)
if pytest.found()
  pytest_arguments = ['-q', '-rsf', '-p', 'no:cacheprovider']
  program_environment = {'KCF_PROGRAM': kcf_program.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'}
  real_data = meson.current_source_dir() / 'test_real_data.py'

  test(
    'cli',
    pytest,
    args: pytest_arguments + [meson.current_source_dir(), '--ignore', real_data],
    env: program_environment,
    depends: kcf_program,
    suite: 'cli',
    timeout: 300,
  )
  test(
    'real_data',
    pytest,
    args: pytest_arguments + [real_data],
    env: program_environment,
    depends: kcf_program,
    suite: 'data',
    timeout: 600,
  )
else
  warning('pytest was not found, so the program is not tested')
endif
