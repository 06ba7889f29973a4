core_sources = []
foreach folder : ['support', 'model', 'formats', 'reduce', 'heuristic', 'exact', 'solve', 'medians', 'analysis', 'api']
  subdir(folder)
endforeach

system = host_machine.system()
objcopy = find_program('objcopy', required: false)

# Debian ships lp_solve as a static archive only, and conda-forge as a shared library only.
lp_solve_prefix = get_option('lp_solve_prefix')
lp_solve_file = 'liblpsolve55_pic.a'
if lp_solve_prefix == ''
  lp_solve_path = run_command(cpp.cmd_array(), '-print-file-name=' + lp_solve_file, check: true).stdout().strip()
else
  lp_solve_path = lp_solve_prefix / 'lib' / lp_solve_file
endif
lp_solve_is_static = import('fs').is_file(lp_solve_path)
lp_solve_rpath = lp_solve_prefix == '' or lp_solve_is_static ? '' : lp_solve_prefix / 'lib'

# Only an ELF linker can hide lp_solve inside libkcf.a. Elsewhere it is installed beside it.
can_seal = objcopy.found() and system not in ['windows', 'cygwin', 'darwin']

lp_solve_archives = []
outside_names = system == 'windows' ? [] : ['m']
if lp_solve_is_static
  # exact/relax/lp_solve_isolation.hpp says why some of its calls are renamed.
  renaming = [objcopy, '--redefine-syms', files('packaging/lp_solve.symbols')]
  lp_solve_archives += custom_target(
    'lp_solve',
    input: lp_solve_path,
    output: 'libkcf_lp_solve.a',
    command: [objcopy.found() ? renaming : 'cp', '@INPUT@', '@OUTPUT@'],
    install: not can_seal and get_option('default_library') != 'shared',
    install_dir: get_option('libdir'),
  )
  # cross/build-lp-solve puts COLAMD inside the archive, and Debian does not.
  outside_names += lp_solve_prefix == '' ? ['colamd', 'suitesparseconfig', 'dl'] : []
else
  outside_names += 'lpsolve55'
endif
lp_solve_dep = declare_dependency(
  compile_args: lp_solve_prefix == '' ? [] : ['-isystem', lp_solve_prefix / 'include'],
  link_with: lp_solve_archives,
)

# What stays outside libkcf.a, besides the C++ runtime.
outside_libraries = [dependency('threads')]
foreach name : outside_names
  library = cpp.find_library(name, dirs: lp_solve_rpath == '' ? [] : [lp_solve_rpath], required: false)
  if not library.found()
    error('lib@0@ was not found. Install liblpsolve55-dev, or set -Dlp_solve_prefix.'.format(name))
  endif
  outside_libraries += library
endforeach
core_dependencies = [lp_solve_dep] + outside_libraries

core_args = ['-DKCF_BUILDING', '-ffp-contract=off']
# objcopy cannot make GCC's "unique" symbols local to the static library.
core_args += cpp.get_id() == 'gcc' ? ['-fno-gnu-unique'] : []
# support/vector_path.hpp says why.
unaligned_moves = ['-Wa,-muse-unaligned-vector-move']
if system == 'windows' and cpp.has_multi_arguments(unaligned_moves)
  core_args += unaligned_moves + ['-DKCF_UNALIGNED_VECTOR_MOVES']
endif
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
