if pytest.found()
  test(
    'proofs',
    pytest,
    args: pytest_arguments + [meson.current_source_dir()],
    env: program_environment,
    depends: kcf_program,
    suite: 'cli',
    timeout: 300,
  )
endif
