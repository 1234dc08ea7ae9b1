suites += {'base': {'sources': files('base.c'), 'env': {'PROJECT_VERSION': meson.project_version()}}}
