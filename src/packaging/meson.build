# libkcf.so, libkcf.a, and the files by which pkg-config, CMake and Meson find them.
abi_version = meson.project_version().split('.')[0]
library_kind = get_option('default_library')
cpp_runtime = cpp.get_define('_LIBCPP_VERSION', prefix: '#include <cstddef>') == '' ? '-lstdc++' : '-lc++'

if library_kind != 'shared'
  # lp_solve defines solve(), report(), gcd() and a thousand other plain names. Linking it into one
  # object with the core, and making every name but kcf_* local, keeps them from the host's.
  merged_object = custom_target(
    'merged_object',
    input: core,
    output: 'merged.o',
    command: [
      cpp.cmd_array(), '-r', '-nostdlib', '-o', '@OUTPUT@',
      # Inline functions and common symbols need a place before they can be made local.
      '-Wl,--force-group-allocation,-d',
      '-Wl,--whole-archive', '@INPUT@', '-Wl,--no-whole-archive',
      lp_solve_is_static ? ['-llpsolve55_pic'] + lp_solve_link_args : [],
    ],
  )
  sealed_object = custom_target(
    'sealed_object',
    input: merged_object,
    output: 'kcf.o',
    command: [find_program('objcopy'), '--wildcard', '--keep-global-symbol=kcf_*', '@INPUT@', '@OUTPUT@'],
  )
  libkcf = static_library('kcf', sealed_object, link_language: 'cpp', pic: true, install: true)
  kcf_dep = declare_dependency(
    link_with: libkcf,
    link_args: cpp_runtime,
    dependencies: outside_libraries,
    include_directories: public_include,
  )
endif

# Where both kinds are built, libkcf and kcf_dep are the shared one.
if library_kind != 'static'
  libkcf = shared_library(
    'kcf',
    link_whole: core,
    link_language: 'cpp',
    link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'kcf.map',
    link_depends: 'kcf.map',
    dependencies: core_dependencies,
    version: meson.project_version(),
    soversion: abi_version,
    install: true,
    install_rpath: lp_solve_rpath,
  )
  kcf_dep = declare_dependency(link_with: libkcf, include_directories: public_include)
endif

meson.override_dependency('kcf', kcf_dep)
install_headers(meson.project_source_root() / 'include' / 'kcf.h')

static_link_args = lp_solve_rpath == '' ? [] : ['-L' + lp_solve_rpath, '-Wl,-rpath,' + lp_solve_rpath]
static_link_args += ['-pthread', cpp_runtime]
foreach name : outside_names
  static_link_args += '-l' + name
endforeach

import('pkgconfig').generate(
  name: 'kcf',
  description: 'The consensus of many rankings, with a proof',
  libraries: ['-L${libdir}', '-lkcf'] + (library_kind == 'static' ? static_link_args : []),
  libraries_private: static_link_args,
)

cmake_folder = get_option('libdir') / 'cmake' / 'kcf'
cmake_values = {
  'version': meson.project_version(),
  'abi_version': abi_version,
  'library_kind': library_kind,
  'static_link_args': ';'.join(static_link_args),
  'libdir': get_option('prefix') / get_option('libdir'),
  'includedir': get_option('prefix') / get_option('includedir'),
}
foreach name : ['kcfConfig.cmake', 'kcfConfigVersion.cmake']
  configure_file(input: name + '.in', output: name, configuration: cmake_values, install_dir: cmake_folder)
endforeach
