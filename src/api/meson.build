core_sources += files(
  'add_rankings.cpp',
  'computation.cpp',
  'context.cpp',
  'guard.cpp',
  'option_value.cpp',
  'options.cpp',
  'profile_calls.cpp',
  'read_options.cpp',
  'result.cpp',
  'scheme_choice.cpp',
  'score_call.cpp',
  'solution_fields.cpp',
)
