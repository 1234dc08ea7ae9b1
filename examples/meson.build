# Each folder adds {name: {'sources': files}}, with 'common': true or 'dependencies' if it needs them.
# The programs are declared here so that they all land in one folder of the build.
example_programs = {}
foreach folder : ['common', 'basics', 'play', 'solve', 'pbrain']
  subdir(folder)
endforeach

examples = {}
foreach name, program : example_programs
  examples += {
    name: executable(
      name,
      program['sources'] + (program.get('common', false) ? example_common : []),
      dependencies: [libttt_dep] + program.get('dependencies', []),
    ),
  }
endforeach
