cpp = meson.get_compiler('cpp')

core_sources = []
foreach folder : ['support', 'model', 'formats', 'partition', 'heuristic', 'exact', 'solve', 'analysis', 'api']
  subdir(folder)
endforeach

core_dependencies = [
  dependency('threads'),
  cpp.find_library('lpsolve55_pic'),
  cpp.find_library('colamd'),
  cpp.find_library('dl'),
]

# Unit tests link this archive to reach the internals.
core = static_library(
  'kcf_core',
  core_sources,
  cpp_args: ['-DKCF_BUILDING', '-ffp-contract=off'],
  include_directories: internal_include,
  dependencies: core_dependencies,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
core_dep = declare_dependency(link_with: core, include_directories: internal_include, dependencies: core_dependencies)

libkcf = shared_library('kcf', link_whole: core, dependencies: core_dependencies)
kcf_dep = declare_dependency(link_with: libkcf, include_directories: public_include)

subdir('cli')
