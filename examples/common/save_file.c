/*
 * The text goes to a temporary file beside the real one, and is then renamed over it. Each system
 * has its own way with the steps, and a step that fails leaves its reason in errno.
 */
#define _XOPEN_SOURCE 700
#include "save_file.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <ttt/base.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

/* Gives the name of the file itself, for free(). */
static char *follow_links(const char *path)
{
    DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return _strdup(path);

    /* Only an open file tells its name, so a target that is missing is made, empty. */
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    char target[MAX_PATH];
    DWORD length = 0;
    if (file != INVALID_HANDLE_VALUE) {
        length = GetFinalPathNameByHandleA(file, target, sizeof target, 0);
        CloseHandle(file);
    }
    errno = ENOENT;
    return length > 0 && length < sizeof target ? _strdup(target) : NULL;
}

static bool identify(HANDLE file, BY_HANDLE_FILE_INFORMATION *identity)
{
    return file != INVALID_HANDLE_VALUE && GetFileInformationByHandle(file, identity);
}

static bool identify_by_name(const char *path, BY_HANDLE_FILE_INFORMATION *identity)
{
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL);
    bool is_known = identify(file, identity);
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    return is_known;
}

bool is_same_file(const char *source, const char *path)
{
    BY_HANDLE_FILE_INFORMATION a, b;
    bool is_known = strcmp(source, "-") == 0 ? identify(GetStdHandle(STD_INPUT_HANDLE), &a)
                                             : identify_by_name(source, &a);
    return is_known && identify_by_name(path, &b) &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

static bool may_write(const char *path)
{
    enum { WRITE_PERMISSION = 2 };
    return _access(path, WRITE_PERMISSION) == 0;
}

/* A new file takes its folder's permissions here. */
static int create_temporary(char *name, const struct stat *old)
{
    (void)old;
    if (_mktemp(name) == NULL)
        return -1;
    return _open(name, _O_CREAT | _O_EXCL | _O_WRONLY | _O_BINARY, _S_IREAD | _S_IWRITE);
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

static SRWLOCK saving = SRWLOCK_INIT;

/* Ctrl-C and a closing window run this in a thread of its own, and then end the program. */
static BOOL WINAPI wait_for_save(DWORD event)
{
    (void)event;
    AcquireSRWLockExclusive(&saving);
    return FALSE;
}

static void hold_interruptions(void)
{
    static bool has_handler;
    if (!has_handler)
        has_handler = SetConsoleCtrlHandler(wait_for_save, TRUE);
    AcquireSRWLockExclusive(&saving);
}

static void release_interruptions(void)
{
    ReleaseSRWLockExclusive(&saving);
}
#else
#include <signal.h>
#include <unistd.h>

/* Gives the name of the file itself, for free(). Unlike realpath(), it need not exist yet. */
static char *follow_links(const char *path)
{
    enum { MOST_LINKS = 40, LONGEST_PATH = 4096 };
    char *name = strdup(path), target[LONGEST_PATH];
    for (int links = 0; name != NULL; links++) {
        ssize_t length = readlink(name, target, sizeof target);
        if (length <= 0)
            break;
        if (links == MOST_LINKS || length == LONGEST_PATH) {
            free(name);
            errno = links == MOST_LINKS ? ELOOP : ENAMETOOLONG;
            return NULL;
        }
        /* A relative target starts from the link's own folder. */
        const char *slash = strrchr(name, '/');
        size_t folder = slash != NULL && target[0] != '/' ? (size_t)(slash + 1 - name) : 0;
        char *next = calloc(folder + (size_t)length + 1, 1);
        if (next != NULL) {
            memcpy(next, name, folder);
            memcpy(next + folder, target, (size_t)length);
        }
        free(name);
        name = next;
    }
    return name;
}

bool is_same_file(const char *source, const char *path)
{
    struct stat a, b;
    int status = strcmp(source, "-") == 0 ? fstat(STDIN_FILENO, &a) : stat(source, &a);
    return status == 0 && stat(path, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static bool may_write(const char *path)
{
    return access(path, W_OK) == 0;
}

/* It has the mode of the `old` file, or with NULL that of any new one. */
static int create_temporary(char *name, const struct stat *old)
{
    mode_t mask = umask(0);
    umask(mask);
    int file = mkstemp(name);
    /* Some file systems have no modes, and saves work there too. */
    if (file >= 0)
        fchmod(file, old != NULL ? old->st_mode & 0777 : 0666 & ~mask);
    return file;
}

static bool reach_disk(int file)
{
    return fsync(file) == 0;
}

static bool replace_file(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

static sigset_t usually_blocked;

static void hold_interruptions(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usually_blocked);
}

static void release_interruptions(void)
{
    sigprocmask(SIG_SETMASK, &usually_blocked, NULL);
}
#endif

bool file_exists(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0;
}

bool file_has_contents(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && (file.st_size > 0 || (file.st_mode & S_IFMT) != S_IFREG);
}

bool is_regular_file(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && (file.st_mode & S_IFMT) == S_IFREG;
}

/* Writes and closes the file. */
static bool write_text(int file, const char *text, size_t length)
{
    FILE *stream = fdopen(file, "wb");
    if (stream == NULL) {
        close(file);
        return false;
    }
    bool written =
        fwrite(text, 1, length, stream) == length && fflush(stream) == 0 && reach_disk(file);
    return fclose(stream) == 0 && written;
}

/* `temporary` is a name in the same folder that ends in XXXXXX, which is filled in. */
static const char *write_through(char *temporary, const char *path, const char *text, size_t length)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    /* A rename would replace even a device, or a file that was made read-only. */
    if (exists && (old.st_mode & S_IFMT) != S_IFREG)
        return "it is not a regular file";
    if (exists && !may_write(path))
        return strerror(errno);

    int file = create_temporary(temporary, exists ? &old : NULL);
    if (file < 0)
        return strerror(errno);
    if (write_text(file, text, length) && replace_file(temporary, path))
        return NULL;
    int error = errno;
    remove(temporary);
    return strerror(error);
}

const char *write_save_file(const char *path, const char *text, size_t length)
{
    char *target = follow_links(path);
    if (target == NULL)
        return strerror(errno);
    size_t name_capacity = strlen(target) + sizeof ".XXXXXX";
    char *temporary = malloc(name_capacity);

    const char *failure = ttt_strerror(TTT_ERR_MEMORY);
    if (temporary != NULL) {
        snprintf(temporary, name_capacity, "%s.XXXXXX", target);
        /* To end the program now would leave the temporary file behind. */
        hold_interruptions();
        failure = write_through(temporary, target, text, length);
        release_interruptions();
    }
    free(temporary);
    free(target);
    return failure;
}
