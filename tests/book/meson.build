suites += {
  'book': {'sources': files('book.c')},
}
