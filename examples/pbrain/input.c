#define _POSIX_C_SOURCE 200809L
#include "input.h"

#include <ctype.h>
#include <string.h>

/* On POSIX, the end of the input is an arrival. Windows can tell only of a pipe that is open. */
enum arrivals { NONE, SOME, CANNOT_TELL };

#ifdef _WIN32
#include <io.h>
#include <windows.h>

static enum arrivals arrivals_at(int descriptor)
{
    intptr_t handle = _get_osfhandle(descriptor);
    DWORD count = 0;
    if (!PeekNamedPipe((HANDLE)handle, NULL, 0, NULL, &count, NULL))
        return CANNOT_TELL;
    return count > 0 ? SOME : NONE;
}
#else
#include <poll.h>
#include <unistd.h>

static enum arrivals arrivals_at(int descriptor)
{
    struct pollfd wanted = {.fd = descriptor, .events = POLLIN};
    int ready = poll(&wanted, 1, 0);
    return ready < 0 ? CANNOT_TELL : ready > 0 ? SOME : NONE;
}
#endif

/* Waits for at least one byte, unless the input has ended or the buffer is full. */
static void take_in(struct input *input)
{
    input->end -= input->next;
    memmove(input->bytes, input->bytes + input->next, (size_t)input->end);
    input->next = 0;

    unsigned char *room = input->bytes + input->end;
    unsigned wanted = (unsigned)(INPUT_CAPACITY - input->end);
    /* A stream in memory has no descriptor, and never waits. */
    int descriptor = fileno(input->file);
    int count = descriptor >= 0 ? (int)read(descriptor, room, wanted)
                                : (int)fread(room, 1, wanted, input->file);
    if (count > 0)
        input->end += count;
}

int input_byte(struct input *input)
{
    if (input->next == input->end && input->file != NULL)
        take_in(input);
    return input->next < input->end ? input->bytes[input->next++] : EOF;
}

void input_catch_up(struct input *input)
{
    int descriptor = fileno(input->file);
    if (descriptor >= 0 && arrivals_at(descriptor) == SOME)
        take_in(input);
}

bool input_is_quiet(const struct input *input)
{
    /* A line is read as far as its CR, so its LF may be left over. */
    for (int i = input->next; i < input->end; i++)
        if (!isspace(input->bytes[i]))
            return false;
    int descriptor = fileno(input->file);
    return descriptor >= 0 && arrivals_at(descriptor) == NONE;
}

struct input input_preview(const struct input *input)
{
    struct input preview = *input;
    preview.file = NULL;
    return preview;
}
