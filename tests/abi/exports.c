/*
 * Prints what a user may have stored of a game besides its save, so that two releases can be
 * compared. It is compiled against every release from 1.1, so it keeps to the interface of that.
 *
 * `hash` and `export` read the output of saves.c. `export` prints each SGF or `.psq` file on one
 * line, after the `k` and the rules that reading it takes, and `import` reads those lines.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt/ttt.h>

enum { LONGEST_LINE = 1 << 16 };

static char text[LONGEST_LINE];

static void must(int result, const char *context)
{
    if (result < 0) {
        fprintf(stderr, "%s: %s\n", context, ttt_strerror(result));
        exit(EXIT_FAILURE);
    }
}

static void replace(char *line, char from, char to)
{
    while ((line = strchr(line, from)) != NULL)
        *line = to;
}

static void print_hashes(char *save)
{
    ttt_game *game;
    must(ttt_load(save, strlen(save), &game, NULL, 0), save);
    for (int symmetry = TTT_SYMMETRY_CANONICAL; symmetry < ttt_symmetry_count(game); symmetry++) {
        uint64_t hash;
        must(ttt_hash(game, symmetry, &hash), save);
        printf("%" PRIx64 " ", hash);
    }
    putchar('\n');
    ttt_game_free(game);
}

/* It skips a file that the release cannot write, or cannot read back. */
static void print_exports(char *save)
{
    ttt_game *game;
    must(ttt_load(save, strlen(save), &game, NULL, 0), save);
    int k = ttt_line_length(game), rules = ttt_rules(game);
    for (int format = TTT_FORMAT_SGF; format <= TTT_FORMAT_PSQ; format++) {
        ttt_game *again;
        if (ttt_export(game, format, text, sizeof text) < 0 ||
            ttt_import(text, strlen(text), k, rules, &again, NULL, 0) < 0)
            continue;
        ttt_game_free(again);
        replace(text, '\n', '\t');
        printf("%d %d %s\n", k, rules, text);
    }
    ttt_game_free(game);
}

#ifdef AS_RECORDS
/* Today's programs open a file as a record, which the older releases do not have. */
static int import(const char *file, int k, int rules, ttt_game **out)
{
    ttt_game *like;
    ttt_record *record;
    /* These files do not state their k, so a program has to be in a game of their kind. */
    must(ttt_import(file, strlen(file), k, rules, &like, NULL, 0), file);
    must(ttt_record_read(file, strlen(file), like, TTT_NOTATION_GOMOKU, &record, NULL, 0), file);
    int node = 0;
    while (ttt_record_children(record, node, &node, 1) > 0)
        continue;
    int status = ttt_record_game(record, node, out);
    ttt_record_free(record);
    ttt_game_free(like);
    return status;
}
#else
static int import(const char *file, int k, int rules, ttt_game **out)
{
    return ttt_import(file, strlen(file), k, rules, out, NULL, 0);
}
#endif

static void print_imported(char *line)
{
    char *file;
    int k = (int)strtol(line, &file, 10), rules = (int)strtol(file, &file, 10);
    replace(++file, '\t', '\n');
    ttt_game *game;
    must(import(file, k, rules, &game), line);
    must(ttt_save(game, text, sizeof text), line);
    puts(text);
    ttt_game_free(game);
}

int main(int argc, char **argv)
{
    const char *mode = argc == 2 ? argv[1] : "";
    void (*print)(char *line) = strcmp(mode, "hash") == 0     ? print_hashes
                                : strcmp(mode, "export") == 0 ? print_exports
                                : strcmp(mode, "import") == 0 ? print_imported
                                                              : NULL;
    if (print == NULL) {
        fputs("Usage: exports hash|export|import <FILE\n", stderr);
        return EXIT_FAILURE;
    }
    static char line[LONGEST_LINE];
    while (fgets(line, sizeof line, stdin) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        if (line[0] != ' ')
            print(line);
    }
    return fflush(stdout) != 0;
}
