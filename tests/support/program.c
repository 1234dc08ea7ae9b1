#define _POSIX_C_SOURCE 200809L
#include "program.h"

#include "support.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 64, CHUNK = 1 << 16, CANNOT_RUN = 127 };

static _Noreturn void become(char *path, const char *arguments)
{
    char *words[MAX_ARGUMENTS + 1] = {path}, *copy = strdup(arguments);
    int count = 1;
    for (char *word = strtok(copy, " "); word && count < MAX_ARGUMENTS; word = strtok(NULL, " "))
        words[count++] = word;
    signal(SIGPIPE, SIG_DFL);
    execv(path, words);
    _exit(CANNOT_RUN);
}

struct program start_program(const char *variable, const char *arguments)
{
    char *path = getenv(variable);
    ck_assert_msg(path != NULL, "%s should hold the program's path", variable);
    /* A program may end without reading its input. */
    signal(SIGPIPE, SIG_IGN);

    struct program program = {.out = calloc(1, 1), .err = calloc(1, 1)};
    int theirs[3];
    for (int stream = 0; stream < 3; stream++) {
        int ends[2];
        REQUIRE(pipe(ends) == 0);
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        theirs[stream] = ends[stream != STDIN_FILENO];
        program.pipes[stream] = ends[stream == STDIN_FILENO];
    }
    fcntl(program.pipes[STDIN_FILENO], F_SETFL, O_NONBLOCK);

    program.pid = fork();
    REQUIRE(program.pid >= 0);
    for (int stream = 0; stream < 3; stream++) {
        if (program.pid == 0)
            dup2(theirs[stream], stream);
        else
            close(theirs[stream]);
    }
    if (program.pid == 0)
        become(path, arguments);
    return program;
}

static void close_pipe(int *pipe_end)
{
    if (*pipe_end >= 0)
        close(*pipe_end);
    *pipe_end = -1;
}

static void collect(int *pipe_end, char **text, size_t *length)
{
    char *grown = realloc(*text, *length + CHUNK + 1);
    REQUIRE(grown != NULL);
    *text = grown;
    ssize_t count = read(*pipe_end, *text + *length, CHUNK);
    if (count > 0)
        *length += (size_t)count;
    else
        close_pipe(pipe_end);
    (*text)[*length] = '\0';
}

/* Serves whichever pipes are ready, so that neither side blocks on a full one. */
static size_t exchange(struct program *program, const char *bytes, size_t length)
{
    struct pollfd ready[] = {{length > 0 ? program->pipes[0] : -1, POLLOUT, 0},
                             {program->pipes[1], POLLIN, 0},
                             {program->pipes[2], POLLIN, 0}};
    REQUIRE(poll(ready, 3, -1) > 0);
    if (ready[1].revents != 0)
        collect(&program->pipes[1], &program->out, &program->out_length);
    if (ready[2].revents != 0)
        collect(&program->pipes[2], &program->err, &program->err_length);
    ssize_t sent = ready[0].revents != 0 ? write(program->pipes[0], bytes, length) : 0;
    if (sent < 0)
        close_pipe(&program->pipes[0]);
    return sent > 0 ? (size_t)sent : 0;
}

void send_to_program(struct program *program, const char *bytes, size_t length)
{
    for (size_t sent = 0; sent < length && program->pipes[0] >= 0;)
        sent += exchange(program, bytes + sent, length - sent);
}

void await_output(struct program *program, const char *text)
{
    const char *found;
    while ((found = strstr(program->out + program->out_awaited, text)) == NULL) {
        ck_assert_msg(program->pipes[1] >= 0, "it ended without \"%s\": %.500s", text,
                      program->err);
        exchange(program, NULL, 0);
    }
    program->out_awaited = (size_t)(found - program->out) + strlen(text);
}

void finish_program(struct program *program)
{
    close_pipe(&program->pipes[0]);
    while (program->pipes[1] >= 0 || program->pipes[2] >= 0)
        exchange(program, NULL, 0);
    int status;
    REQUIRE(waitpid(program->pid, &status, 0) == program->pid);
    program->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

struct program run_program(const char *variable, const char *arguments, const char *input)
{
    struct program program = start_program(variable, arguments);
    send_to_program(&program, input, strlen(input));
    finish_program(&program);
    return program;
}

void free_program(struct program *program)
{
    free(program->out);
    free(program->err);
}

const char *last_line(const char *text)
{
    const char *line = text;
    for (const char *c = text; *c != '\0'; c++)
        if (c[0] == '\n' && c[1] != '\0')
            line = c + 1;
    return line;
}
