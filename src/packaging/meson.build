# libkcf.so, libkcf.a, and the files by which pkg-config, CMake and Meson find them.
abi_version = meson.project_version().split('.')[0]
library_kind = get_option('default_library')
cpp_runtime = cpp.get_define('_LIBCPP_VERSION', prefix: '#include <cstddef>') == '' ? '-lstdc++' : '-lc++'

if library_kind != 'shared' and can_seal
  # lp_solve defines solve(), report(), gcd() and a thousand other plain names. Linking it into one
  # object with the core, and making every name but kcf_* local, keeps them from the host's.
  merged_object = custom_target(
    'merged_object',
    input: [core] + lp_solve_archives,
    output: 'merged.o',
    command: [
      cpp.cmd_array(), '-r', '-nostdlib', '-o', '@OUTPUT@',
      # Inline functions and common symbols need a place before they can be made local.
      '-Wl,--force-group-allocation,-d',
      '-Wl,--whole-archive', '@INPUT0@', '-Wl,--no-whole-archive',
      lp_solve_is_static ? ['@INPUT1@'] : [],
    ],
  )
  sealed_object = custom_target(
    'sealed_object',
    input: merged_object,
    output: 'kcf.o',
    command: [objcopy, '--wildcard', '--keep-global-symbol=kcf_*', '@INPUT@', '@OUTPUT@'],
  )
  libkcf = static_library('kcf', sealed_object, link_language: 'cpp', pic: true, install: true)
elif library_kind != 'shared'
  libkcf = static_library('kcf', objects: core.extract_all_objects(recursive: false), install: true)
endif
if library_kind == 'static'
  kcf_dep = declare_dependency(
    link_with: [libkcf] + (can_seal ? [] : lp_solve_archives),
    link_args: cpp_runtime,
    dependencies: outside_libraries,
    include_directories: public_include,
  )
endif

# Where both kinds are built, libkcf and kcf_dep are the shared one.
if library_kind != 'static'
  version_script = '-Wl,--version-script=' + meson.current_source_dir() / 'kcf.map'
  libkcf = shared_library(
    'kcf',
    link_whole: core,
    link_language: 'cpp',
    link_args: system == 'darwin' ? '-Wl,-exported_symbol,_kcf_*' : version_script,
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
static_link_args += lp_solve_is_static and not can_seal ? ['-lkcf_lp_solve'] : []
static_link_args += ['-pthread', cpp_runtime]
foreach name : outside_names
  static_link_args += '-l' + name
endforeach

# kcf.pc finds the prefix from its own place, so that an installed copy may be moved.
libdir = get_option('libdir')
pc_prefix = '${pcfiledir}/..'
foreach folder : libdir.split('/')
  pc_prefix += '/..'
endforeach

package_values = {
  'version': meson.project_version(),
  'abi_version': abi_version,
  'library_kind': library_kind,
  'libdir': get_option('prefix') / libdir,
  'includedir': get_option('prefix') / get_option('includedir'),
  'bindir': get_option('prefix') / get_option('bindir'),
  'pc_prefix': import('fs').is_absolute(libdir) ? get_option('prefix') : pc_prefix,
  'pc_libdir': '${prefix}' / libdir,
  'pc_includedir': '${prefix}' / get_option('includedir'),
  'pc_libs': ' '.join(['-lkcf'] + (library_kind == 'static' ? static_link_args : [])),
  'pc_private_libs': ' '.join(static_link_args),
  'static_link_args': ';'.join(static_link_args),
}
foreach name, folder : {'kcf.pc': 'pkgconfig', 'kcfConfig.cmake': 'cmake/kcf', 'kcfConfigVersion.cmake': 'cmake/kcf'}
  configure_file(input: name + '.in', output: name, configuration: package_values, install_dir: libdir / folder)
endforeach
