core_sources += files(
  'cost_rows.cpp',
  'cost_table.cpp',
  'instance.cpp',
  'labels.cpp',
  'profile.cpp',
  'ranking.cpp',
  'requirements.cpp',
  'scaling.cpp',
  'scheme.cpp',
  'score.cpp',
  'sparse_costs.cpp',
  'sub_instances.cpp',
)
