project('consumer', 'c')

# With no installed copy, this builds subprojects/kcf.
kcf = dependency('kcf', fallback: 'kcf')
executable('minimal', 'minimal.c', dependencies: kcf)
