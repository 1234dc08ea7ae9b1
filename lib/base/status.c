#include <ttt/base.h>

const char *ttt_strerror(int status)
{
    switch (status) {
    case TTT_OK:
        return "success";
    case TTT_ERR_ARGUMENT:
        return "an argument is NULL or out of range";
    case TTT_ERR_MEMORY:
        return "not enough memory";
    case TTT_ERR_SIZE:
        return "a size is past the limits or does not match";
    case TTT_ERR_SPACE:
        return "that space is not on the board";
    case TTT_ERR_MARK:
        return "that mark cannot be used here";
    case TTT_ERR_TURN:
        return "it is the other side's turn";
    case TTT_ERR_OCCUPIED:
        return "that space is taken";
    case TTT_ERR_GAME_OVER:
        return "the game is over";
    case TTT_ERR_NO_HISTORY:
        return "there is no move to undo";
    case TTT_ERR_UNREACHABLE:
        return "no legal game leads to this board";
    case TTT_ERR_SYNTAX:
        return "the text cannot be read";
    case TTT_ERR_HOOK:
        return "a hook failed or gave an illegal answer";
    case TTT_ERR_UNSUPPORTED:
        return "that kind, option, rule or format is not supported here";
    default:
        return "unknown status";
    }
}
