#define _POSIX_C_SOURCE 200809L
#include "input.h"

#include <stdbool.h>
#include <string.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>

static bool has_arrivals(int descriptor)
{
    intptr_t handle = _get_osfhandle(descriptor);
    DWORD count = 0;
    return PeekNamedPipe((HANDLE)handle, NULL, 0, NULL, &count, NULL) && count > 0;
}
#else
#include <poll.h>
#include <unistd.h>

static bool has_arrivals(int descriptor)
{
    struct pollfd wanted = {.fd = descriptor, .events = POLLIN};
    return poll(&wanted, 1, 0) > 0;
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
    if (descriptor >= 0 && has_arrivals(descriptor))
        take_in(input);
}

struct input input_preview(const struct input *input)
{
    struct input preview = *input;
    preview.file = NULL;
    return preview;
}
