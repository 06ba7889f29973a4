# The fuzz targets compile these too.
program_input_sources = files(
  'input/csv_input.cpp',
  'input/files.cpp',
  'input/given_ranking.cpp',
  'input/input.cpp',
  'library.cpp',
  'output/json.cpp',
  'text.cpp',
)
program_include = include_directories('.')
program_input_dependencies = [json_dep, csv_dep, zlib_dep, utf8proc_dep, dependency('iconv')]

program_sources = files(
  'arguments.cpp',
  'interrupt.cpp',
  'main.cpp',
  'output/csv_output.cpp',
  'output/text_output.cpp',
  'plot/consensus_plot.cpp',
  'plot/interval_plot.cpp',
  'plot/svg.cpp',
  'problem.cpp',
  'progress.cpp',
  'run.cpp',
)

kcf_program = executable(
  'kcf',
  program_input_sources,
  program_sources,
  dependencies: [kcf_dep, cli11_dep, dependency('threads')] + program_input_dependencies,
  install: true,
  install_rpath: (system == 'darwin' ? '@loader_path/../' : '$ORIGIN/../') + get_option('libdir'),
)
