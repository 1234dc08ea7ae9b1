suites += {
  'record-reading': {'sources': files('reading.c')},
  'record-writing': {'sources': files('writing.c'), 'dependencies': [dependency('threads')]},
  'record-edits': {'sources': files('edits.c')},
  'import': {'sources': files('import.c')},
  'move-lists': {'sources': files('move_lists.c')},
}
