# A project of its own, which takes libttt as a subproject. Its standard is too old for libttt's
# sources, and its build type is not libttt's default.
project('consumer', 'c', default_options: ['c_std=c99', 'buildtype=minsize'])

executable('consumer', 'consumer.c', dependencies: dependency('libttt', version: '>= 1.0'))
executable('static-consumer', 'consumer.c', dependencies: dependency('libttt', static: true))
