/* pbrain-ttt: plays five in a row under a Gomocup manager such as Piskvork. */
#include "protocol.h"

#include <stdlib.h>
#include <time.h>

int main(void)
{
    bool replied = pbrain_serve(stdin, stdout, (uint64_t)time(NULL), INT64_MAX);
    return replied ? EXIT_SUCCESS : EXIT_FAILURE;
}
