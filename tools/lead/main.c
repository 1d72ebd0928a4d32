/* The lead between two emulators: a relay on this computer's loopback address. It prints the port
 * that it was given, takes two connections, and copies bytes both ways until both have closed.
 *
 * Usage: lead [FOLDER]
 *
 * With FOLDER it also keeps the two in step, for tests. At the end of each video field, side N
 * writes a line to the pipe FOLDER/N.says, and waits to read the other's from FOLDER/N.hears. The
 * field's bytes cross in between, or are lost if either line starts with "!". */
#include <arpa/inet.h>
#include <err.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#define SIDES 2

static int ends[SIDES];

static void set_option(int end, int option)
{
    setsockopt(end, IPPROTO_TCP, option, &(int){1}, sizeof(int));
}

static void connect_ends(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);

    if (listener < 0 || bind(listener, (struct sockaddr *)&address, size) ||
        listen(listener, SIDES) || getsockname(listener, (struct sockaddr *)&address, &size))
        err(1, "cannot listen on the loopback address");
    printf("%u\n", ntohs(address.sin_port));
    fclose(stdout);
    for (int side = 0; side < SIDES; ++side) {
        if ((ends[side] = accept(listener, NULL, NULL)) < 0)
            err(1, "accept");
        set_option(ends[side], TCP_NODELAY);
    }
    close(listener);
}

/* MAME holds each byte back until the last is acknowledged, hence TCP_QUICKACK. */
static void carry(int from, bool is_plugged_in)
{
    char bytes[256];
    ssize_t count;

    do {
        set_option(ends[from], TCP_QUICKACK);
        count = recv(ends[from], bytes, sizeof bytes, MSG_DONTWAIT);
        if (count > 0 && is_plugged_in)
            send(ends[!from], bytes, (size_t)count, MSG_DONTWAIT);
    } while (count > 0);
    if (!count || errno != EAGAIN) {
        close(ends[from]);
        ends[from] = -1;
    }
}

static void run_freely(void)
{
    while (ends[0] >= 0 || ends[1] >= 0) {
        struct pollfd waits[SIDES] = {{ends[0], POLLIN, 0}, {ends[1], POLLIN, 0}};
        poll(waits, SIDES, -1);
        for (int side = 0; side < SIDES; ++side)
            if (waits[side].revents)
                carry(side, true);
    }
}

static FILE *open_pipe(const char *folder, int side, const char *use, const char *mode)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%d.%s", folder, side + 1, use);
    FILE *file = fopen(path, mode);
    if (!file)
        err(1, "%s", path);
    return file;
}

static void run_in_step(const char *folder)
{
    FILE *says[SIDES], *hears[SIDES];
    char lines[SIDES][BUFSIZ];

    for (int side = 0; side < SIDES; ++side) {
        says[side] = open_pipe(folder, side, "says", "r");
        hears[side] = open_pipe(folder, side, "hears", "w");
    }
    while (fgets(lines[0], BUFSIZ, says[0]) && fgets(lines[1], BUFSIZ, says[1])) {
        for (int side = 0; side < SIDES; ++side)
            carry(side, lines[0][0] != '!' && lines[1][0] != '!');
        for (int side = 0; side < SIDES; ++side) {
            fputs(lines[!side], hears[side]);
            fflush(hears[side]);
        }
    }
    for (int side = 0; side < SIDES; ++side) {
        fclose(says[side]);
        fclose(hears[side]);
    }
}

int main(int count, char **arguments)
{
    if (count > 2)
        errx(2, "usage: lead [FOLDER]");
    signal(SIGPIPE, SIG_IGN);
    connect_ends();
    if (count == 2)
        run_in_step(arguments[1]);
    else
        run_freely();
    return 0;
}
