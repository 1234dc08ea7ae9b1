suites += {
  'spaces': {'sources': files('spaces.c')},
  'styles': {'sources': files('styles.c')},
  'forms': {'sources': files('forms.c')},
  'mixed-forms': {'sources': files('mixed_forms.c')},
  'alphabets': {'sources': files('alphabets.c')},
  'captions': {'sources': files('captions.c')},
  'refusals': {'sources': files('refusals.c')},
  'saves': {'sources': files('saves.c'), 'env': {'SAVES': meson.current_source_dir() / 'saves'}},
  'long-text': {'sources': files('long_text.c')},
}
