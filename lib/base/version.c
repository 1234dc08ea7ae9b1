#include <ttt/base.h>

int ttt_version(void)
{
    return TTT_VERSION;
}

const char *ttt_version_string(void)
{
    return "1.2.0";
}
