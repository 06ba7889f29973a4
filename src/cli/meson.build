# The fuzz targets compile these too.
program_input_sources = files(
  'input/files.cpp',
  'input/given_ranking.cpp',
  'input/input.cpp',
  'input/json_ranking.cpp',
  'library.cpp',
  'text.cpp',
)
program_include = include_directories('.')

# MSYS2 has iconv for Windows, and Debian's MinGW has not. Without it, --encoding is refused.
iconv_dep = dependency('iconv', required: system != 'windows')
if iconv_dep.found()
  iconv_dep = declare_dependency(dependencies: iconv_dep, compile_args: '-DKCF_HAS_ICONV')
endif
program_input_dependencies = [json_dep, zlib_dep, utf8proc_dep, iconv_dep]

program_sources = files(
  'argument_checks.cpp',
  'arguments.cpp',
  'failure.cpp',
  'help.cpp',
  'interrupt.cpp',
  'main.cpp',
  'output/csv_output.cpp',
  'output/field.cpp',
  'output/json_output.cpp',
  'output/rows.cpp',
  'output/shown_table.cpp',
  'output/text_output.cpp',
  'output/trec_output.cpp',
  'platform.cpp',
  'plot/consensus_plot.cpp',
  'plot/interval_plot.cpp',
  'plot/svg.cpp',
  'printer.cpp',
  'problem.cpp',
  'progress.cpp',
  'run.cpp',
)

if system == 'windows'
  program_sources += import('windows').compile_resources('windows.rc', depend_files: 'windows.manifest')
endif

kcf_program = executable(
  'kcf',
  program_input_sources,
  program_sources,
  dependencies: [kcf_dep, cli11_dep, dependency('threads')] + program_input_dependencies,
  install: true,
  install_rpath: (system == 'darwin' ? '@loader_path/../' : '$ORIGIN/../') + get_option('libdir'),
)
