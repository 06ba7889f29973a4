project('consumer', 'c')

# With no installed copy, this builds subprojects/kcf.
kcf = dependency('kcf', fallback: 'kcf')
executable('minimal', 'subprojects/kcf/examples/minimal.c', dependencies: kcf)
