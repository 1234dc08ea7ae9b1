# A project of its own, which takes libttt as a subproject.
project('consumer', 'c')

executable('consumer', 'consumer.c', dependencies: dependency('libttt', version: '>= 1.0'))
