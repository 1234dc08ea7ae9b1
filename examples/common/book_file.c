#include "book_file.h"

#include "complaint.h"
#include "whole_file.h"
#include <stdlib.h>
#include <string.h>

ttt_record *read_book_file(const char *path, const ttt_game *like, int notation)
{
    /* The programs take their moves or their commands from standard input. */
    if (strcmp(path, "-") == 0)
        refuse("--book needs a file, and cannot use standard input");
    size_t length;
    char *text = read_whole_file(path, &length), why[256];
    ttt_record *record;
    int status = ttt_record_read(text, length, like, notation, &record, why, sizeof why);
    free(text);
    if (status < 0)
        refuse("%s: %s", path, why);
    return record;
}
