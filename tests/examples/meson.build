if with_examples
  basics = {'FIRST': 'first', 'HOOK': 'hook', 'EVALUATOR': 'evaluator', 'THREADS': 'threads'}
  paths = {}
  programs = []
  foreach variable, name : basics
    paths += {variable: examples[name].full_path()}
    programs += examples[name]
  endforeach
  suites += {
    'basics': {
      'sources': files('basics.c', '../support/program.c'),
      'env': paths,
      'depends': programs,
    },
  }

  users_programs = []
  foreach name, page : manual_pages
    users_programs += examples[name]
    test('man-' + name, find_program('manual_page.sh'), args: [examples[name], page])
  endforeach
  test('lost-output', find_program('lost_output.sh'), args: programs + users_programs, timeout: 600)
endif

# A sanitized library can only be loaded by a sanitized program.
sanitizers = get_option('b_sanitize')
test(
  'manual',
  find_program('manual.sh'),
  args: [meson.project_source_root(), libttt] + cc.cmd_array() +
    (sanitizers == 'none' ? [] : ['-fsanitize=' + sanitizers]),
  timeout: 600,
)
