# Clang's ThreadSanitizer has an operator new that clashes with the tester's. Linked as C, it is left out.
tester_link_args = []
if cpp.get_id() == 'clang' and get_option('b_sanitize').contains('thread')
  tester_link_args += ['--driver-mode=gcc', '-lstdc++', '-lm']
endif

# A program of its own, since it replaces operator new.
api_tester = executable(
  'api_tester',
  files(
    'allocator.cpp',
    'compute_steps.cpp',
    'constraint_steps.cpp',
    'main.cpp',
    'model.cpp',
    'option_steps.cpp',
    'pairwise_steps.cpp',
    'profile_steps.cpp',
    'trial.cpp',
    'update_steps.cpp',
  ),
  link_args: tester_link_args,
  dependencies: [test_support_dep, kcf_dep],
)
test('api_tester', api_tester, suite: 'c_api', timeout: 600)
