core_sources = files('packaging/lp_solve_isolation.cpp')
foreach folder : ['support', 'model', 'formats', 'reduce', 'heuristic', 'exact', 'solve', 'medians', 'analysis', 'api']
  subdir(folder)
endforeach

# Debian ships lp_solve as a static archive only, and conda-forge as a shared library only.
lp_solve_prefix = get_option('lp_solve_prefix')
lp_solve_archive = cpp.find_library('lpsolve55_pic', has_headers: 'lpsolve/lp_lib.h', required: false)
lp_solve_is_static = lp_solve_prefix == '' and lp_solve_archive.found()
lp_solve_rpath = lp_solve_prefix == '' ? '' : lp_solve_prefix / 'lib'

if lp_solve_is_static
  # packaging/lp_solve_isolation.cpp says why, and defines what stands in.
  lp_solve_link_args = ['-Wl,--wrap=dlopen,--wrap=rand,--wrap=srand']
  lp_solve_dep = declare_dependency(dependencies: lp_solve_archive, link_args: lp_solve_link_args)
  outside_names = ['colamd', 'suitesparseconfig', 'dl', 'm']
else
  lp_solve_dep = declare_dependency(
    compile_args: lp_solve_prefix == '' ? [] : ['-isystem', lp_solve_prefix / 'include'],
  )
  outside_names = ['lpsolve55', 'm']
endif

# What stays outside libkcf.a, besides the C++ runtime.
outside_libraries = [dependency('threads')]
foreach name : outside_names
  library = cpp.find_library(name, dirs: lp_solve_prefix == '' ? [] : [lp_solve_rpath], required: false)
  if not library.found()
    error('lib@0@ was not found. Install liblpsolve55-dev, or set -Dlp_solve_prefix.'.format(name))
  endif
  outside_libraries += library
endforeach
core_dependencies = [lp_solve_dep] + outside_libraries

core_args = ['-DKCF_BUILDING', '-ffp-contract=off']
# objcopy cannot make GCC's "unique" symbols local to the static library.
core_args += cpp.get_id() == 'gcc' ? ['-fno-gnu-unique'] : []
assertion_args = get_option('assertions') ? ['-DKCF_ASSERTIONS'] : []
core_args += assertion_args
if get_option('fuzz')
  unfuzzed = meson.current_source_dir() / 'packaging' / 'unfuzzed.txt'
  core_args += ['-fsanitize=fuzzer-no-link', '-fsanitize-coverage-ignorelist=' + unfuzzed]
endif

# The one compilation of the sources. Both libraries are made from it, and unit tests link it to
# reach the internals.
core = static_library(
  'kcf_core',
  core_sources,
  cpp_args: core_args,
  include_directories: internal_include,
  dependencies: core_dependencies,
  gnu_symbol_visibility: 'inlineshidden',
  override_options: 'cpp_std=c++17', # also as a subproject of one that asks for another
  pic: true,
)
core_dep = declare_dependency(
  link_with: core,
  compile_args: assertion_args,
  include_directories: internal_include,
  dependencies: core_dependencies,
)

subdir('packaging')
