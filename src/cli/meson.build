# The fuzz targets compile these too.
program_input_sources = files(
  'csv_input.cpp',
  'files.cpp',
  'given_ranking.cpp',
  'input.cpp',
  'json.cpp',
  'library.cpp',
  'text.cpp',
)
program_input_dependencies = [json_dep, csv_dep, dependency('iconv')]

kcf_program = executable(
  'kcf',
  program_input_sources,
  files(
    'arguments.cpp',
    'consensus_plot.cpp',
    'csv_output.cpp',
    'interrupt.cpp',
    'interval_plot.cpp',
    'main.cpp',
    'problem.cpp',
    'progress.cpp',
    'run.cpp',
    'svg.cpp',
    'text_output.cpp',
  ),
  dependencies: [kcf_dep, cli11_dep, dependency('threads')] + program_input_dependencies,
  install: true,
  install_rpath: '$ORIGIN/../' + get_option('libdir'),
)
