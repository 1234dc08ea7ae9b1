/* Reads and writes SGF collections of two sizes, one ten times the other. */
#include "race.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { GAME_COUNT = 200, MOST_MOVES = 60 };

struct collection {
    const char *name;
    int rules;
    bool is_annotated; /* and so has its results; without them, writing must play every game */
};

static void annotate(ttt_record *record, int root, const int *spaces, int count)
{
    static const char *const info[][2] = {
        {"PB", "North"}, {"PW", "South"}, {"DT", "2024-05-01"}, {"RE", "B+R"}};
    for (size_t i = 0; i < sizeof info / sizeof *info; i++)
        require(ttt_record_set(record, root, info[i][0], 0, info[i][1]) == TTT_OK, "a property");
    for (int move = 0, node = root; move + 1 < count; move++) {
        if (move % 8 == 7) {
            int other = ttt_record_add(record, node, spaces[move + 1]);
            require(ttt_record_set(record, other, "C", 0, "This [too] was tried.") == TTT_OK,
                    "a variation");
        }
        node = ttt_record_add(record, node, spaces[move]);
    }
}

/* Gives random games as an SGF, for free(). */
static char *some_games(struct collection collection, int *length)
{
    ttt_game *game;
    ttt_player *player = NULL;
    ttt_record *record = NULL;
    require(ttt_game_new_mnk(15, 15, 5, collection.rules, &game) == TTT_OK &&
                ttt_player_new(TTT_PLAYER_RANDOM, 1, &player) == TTT_OK &&
                ttt_record_new(game, &record) == TTT_OK,
            "a record");
    for (int i = 0; i < GAME_COUNT; i++) {
        int spaces[MOST_MOVES], count = 0;
        ttt_reset(game);
        while (count < MOST_MOVES && (spaces[count] = ttt_play_turn(game, player)) >= 0)
            count++;
        int root = ttt_record_add_game(record, game);
        if (collection.is_annotated)
            annotate(record, root, spaces, count);
    }
    *length = ttt_record_write(record, TTT_FORMAT_SGF, NULL, 0);
    char *text = zeroed(*length + 1, 1);
    ttt_record_write(record, TTT_FORMAT_SGF, text, *length + 1);
    ttt_record_free(record);
    ttt_player_free(player);
    ttt_game_free(game);
    return text;
}

/* The bytes that malloc has handed out, where the C library says. */
static double heap_in_use(void)
{
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
    struct mallinfo2 heap = mallinfo2();
    return (double)heap.uordblks + (double)heap.hblkhd;
#else
    return 0;
#endif
}

static double milliseconds_since(clock_t start)
{
    return 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

/* Prints the least time of several rounds, since noise only ever adds to one. */
static void time_collection(struct collection collection, int bytes, int rounds)
{
    int piece_length;
    char *piece = some_games(collection, &piece_length);
    int copies = bytes / piece_length + 1, length = copies * piece_length;
    char *text = zeroed(length, 1), *written = zeroed(length + 1, 1);
    for (int i = 0; i < copies; i++)
        memcpy(text + (size_t)i * (size_t)piece_length, piece, (size_t)piece_length);

    double reading = 1e9, writing = 1e9, memory = 0;
    for (int round = 0; round < rounds; round++) {
        ttt_record *record;
        double heap_before = heap_in_use();
        clock_t start = clock();
        require(ttt_record_read(text, (size_t)length, NULL, 0, &record, NULL, 0) == TTT_OK,
                "a read");
        double spent = milliseconds_since(start);
        reading = spent < reading ? spent : reading;
        memory = heap_in_use() - heap_before;

        start = clock();
        int written_length = ttt_record_write(record, TTT_FORMAT_SGF, written, length + 1);
        spent = milliseconds_since(start);
        writing = spent < writing ? spent : writing;
        require(written_length == length, "the same file again");
        ttt_record_free(record);
    }
    printf("%-24s %8.1f %10.0f %10.0f %13.1f\n", collection.name, length / 1e6, reading, writing,
           memory / length);
    free(piece);
    free(text);
    free(written);
}

void time_records(struct settings settings)
{
    static const struct collection collections[] = {{"annotated", TTT_RULE_RENJU, true},
                                                    {"moves alone, freestyle", 0, false},
                                                    {"moves alone, renju", TTT_RULE_RENJU, false}};
    int bytes = settings.rounds > 1 ? 30 * 1000 * 1000 : 1000 * 1000;
    printf("\n%-24s %8s %10s %10s %13s\n", "SGF collection", "MB", "read, ms", "write, ms",
           "memory / text");
    for (size_t i = 0; i < sizeof collections / sizeof *collections; i++) {
        time_collection(collections[i], bytes / 10, settings.rounds > 1 ? 3 : 1);
        time_collection(collections[i], bytes, settings.rounds > 1 ? 3 : 1);
    }
}
