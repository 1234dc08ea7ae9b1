/*
 * Passes its input on to a command, line by line: `relay COMMAND`. Under Wine that gives the
 * command a pipe of Windows' own, as a manager would. A Unix pipe cannot be peeked into there.
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>

int main(int argc, char **argv)
{
    FILE *command = argc == 2 ? popen(argv[1], "w") : NULL; /* NOLINT(cert-env33-c): its one job */
    if (command == NULL)
        return 1;
    for (char line[256]; fgets(line, sizeof line, stdin) != NULL; fflush(command))
        fputs(line, command);
    return pclose(command) != 0;
}
