#define _XOPEN_SOURCE 700
#include "save_file.h"

#include "save_format.h"
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>

static char *follow_links(const char *path)
{
    return _fullpath(NULL, path, 0);
}

static bool reach_disk(int file)
{
    return _commit(file) == 0;
}

/* Windows' rename() refuses to replace a file. */
static bool replace_file(const char *from, const char *to)
{
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}
#else
static char *follow_links(const char *path)
{
    return realpath(path, NULL);
}

static bool reach_disk(int file)
{
    return fsync(file) == 0;
}

static bool replace_file(const char *from, const char *to)
{
    return rename(from, to) == 0;
}
#endif

/* Writes and closes the file. On failure errno has the reason. */
static bool write_text(int file, const char *text)
{
    FILE *stream = fdopen(file, "w");
    if (stream == NULL) {
        close(file);
        return false;
    }
    bool written = fputs(text, stream) >= 0 && fflush(stream) == 0 && reach_disk(file);
    return fclose(stream) == 0 && written;
}

/* `temporary` is a template for mkstemp(), in the same folder. */
static const char *write_through(char *temporary, const char *path, const char *text)
{
    mode_t mask = (mode_t)umask(0), mode = (mode_t)(0666 & ~mask);
    umask(mask);
    struct stat old;
    if (stat(path, &old) == 0) {
        /* A rename would replace even a device, or a file that was made read-only. */
        if (!S_ISREG(old.st_mode))
            return "it is not a regular file";
        if (access(path, W_OK) != 0)
            return strerror(errno);
        mode = old.st_mode & 0777;
    }

    int file = mkstemp(temporary);
    if (file < 0)
        return strerror(errno);
    chmod(temporary, mode); /* some file systems have no modes, and saves work there too */
    if (write_text(file, text) && replace_file(temporary, path))
        return NULL;
    int error = errno;
    remove(temporary);
    return strerror(error);
}

const char *write_save_file(const char *path, const ttt_game *game)
{
    char *text = format_save(path, game), *target = follow_links(path);
    if (target != NULL)
        path = target;
    size_t name_capacity = strlen(path) + sizeof ".XXXXXX";
    char *temporary = malloc(name_capacity);

    const char *failure = ttt_strerror(TTT_ERR_MEMORY);
    if (text != NULL && temporary != NULL) {
        snprintf(temporary, name_capacity, "%s.XXXXXX", path);
        failure = write_through(temporary, path, text);
    }
    free(temporary);
    free(text);
    free(target);
    return failure;
}
