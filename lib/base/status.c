#include <ttt/base.h>

const char *ttt_strerror(int status)
{
    static const char *const messages[] = {
        [-TTT_OK] = "success",
        [-TTT_ERR_ARGUMENT] = "an argument is NULL or out of range",
        [-TTT_ERR_MEMORY] = "not enough memory",
        [-TTT_ERR_SIZE] = "a size is past the limits or does not match",
        [-TTT_ERR_SPACE] = "that space is not on the board",
        [-TTT_ERR_MARK] = "that mark cannot be used here",
        [-TTT_ERR_TURN] = "it is the other side's turn",
        [-TTT_ERR_OCCUPIED] = "that space is taken",
        [-TTT_ERR_GAME_OVER] = "the game is over",
        [-TTT_ERR_NO_HISTORY] = "there is no move to undo",
        [-TTT_ERR_UNREACHABLE] = "no legal game leads to this board",
        [-TTT_ERR_SYNTAX] = "the text cannot be read",
        [-TTT_ERR_HOOK] = "a hook failed or gave an illegal answer",
        [-TTT_ERR_UNSUPPORTED] = "that kind, option, rule or format is not supported here",
        [-TTT_ERR_ILLEGAL] = "the rules do not allow that space now",
        [-TTT_ERR_MISSING] = "the node has no such parent, move, property or value",
    };
    int count = (int)(sizeof messages / sizeof *messages);
    return status <= 0 && status > -count ? messages[-status] : "unknown status";
}
