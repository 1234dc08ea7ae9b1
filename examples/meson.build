# Each folder adds {name: {'sources': files}}, with 'dependencies' if it needs any. One that has a
# 'manual' page is a program for users, and is installed.
# The programs are declared here so that they all land in one folder of the build.
example_programs = {}
foreach folder : ['common', 'basics', 'play', 'solve', 'pbrain']
  subdir(folder)
endforeach

# With its own copy of the library, a program runs from any prefix, and with no help for the loader.
own_copy = libttt_kinds.get('static', [])
if library_kind == 'shared'
  own_copy = static_library('ttt-copy', objects: libttt.extract_all_objects(recursive: true))
endif

examples = {}
manual_pages = {}
foreach name, program : example_programs
  is_for_users = 'manual' in program
  is_installed = is_for_users and not meson.is_subproject()
  # A distribution that builds only the shared library wants its programs to use that.
  has_own_copy = program.get('stands_alone', false) or (is_for_users and library_kind != 'shared')
  examples += {
    name: executable(
      name,
      program['sources'],
      include_directories: public_includes,
      link_with: has_own_copy ? own_copy : libttt,
      # MinGW's own run-time libraries are DLLs too.
      link_args: has_own_copy and is_windows ? cc.get_supported_link_arguments('-static') : [],
      dependencies: program.get('dependencies', []),
      override_options: c11_options,
      install: is_installed,
    ),
  }
  if is_for_users
    manual_pages += {
      name: configure_file(
        input: program['manual'],
        output: name + '.1',
        configuration: {'VERSION': meson.project_version(), 'SETUP_FLAGS': setup_manual},
      ),
    }
  endif
  if is_installed
    install_man(manual_pages[name])
  endif
endforeach

subdir('network')
