#include "text/draft.h"

#include "base/memory.h"

enum { MAX_TEXT_BYTES = 32 << 20 };

/* Wide encodings start with a byte-order mark, or else have a zero beside their first letter. */
static bool is_wide(struct ttt__span text)
{
    return ttt__take_any(&text, "\xff\xfe|\xfe\xff") ||
           (ttt__length(text) >= 2 && (text.at[0] == '\0' || text.at[1] == '\0'));
}

int ttt__start_draft(struct ttt__draft *draft, const char *text, size_t length, char *why,
                     int capacity)
{
    draft->why = ttt__writer_over(why, capacity);
    if (draft->out != NULL)
        *draft->out = NULL;
    if ((draft->original == NULL && draft->out == NULL) || text == NULL || capacity < 0)
        return ttt__refuse_plainly(&draft->why, TTT_ERR_ARGUMENT);
    if (length > MAX_TEXT_BYTES)
        return TTT__REFUSE(&draft->why, TTT_ERR_SIZE, "the text is longer than 32 MiB");
    draft->rest = (struct ttt__span){text, text + length};
    if (is_wide(draft->rest))
        return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX,
                           "the text looks like UTF-16 or UTF-32, so save it as UTF-8");
    if (!draft->keeps_bytes) {
        int status = ttt__decode(draft->rest, &draft->plain, &draft->why);
        if (status < 0)
            return status;
        draft->rest = ttt__all_of(draft->plain);
    }
    if (draft->original != NULL && ttt_game_clone(draft->original, &draft->game) < 0)
        return ttt__refuse_plainly(&draft->why, TTT_ERR_MEMORY);
    return TTT_OK;
}

int ttt__finish_draft(struct ttt__draft *draft, int status)
{
    ttt__release(draft->plain.start);
    if (status == TTT_OK && draft->out != NULL) {
        *draft->out = draft->game;
        return TTT_OK;
    }
    if (status == TTT_OK)
        ttt_game_copy(draft->original, draft->game);
    ttt_game_free(draft->game);
    return status;
}
