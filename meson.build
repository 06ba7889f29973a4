project(
  'kcf',
  'c', 'cpp',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['buildtype=release', 'cpp_std=c++17', 'warning_level=3', 'default_library=both'],
)

public_include = include_directories('include')
internal_include = include_directories('include', 'src')

subdir('src')
subdir('tests')
