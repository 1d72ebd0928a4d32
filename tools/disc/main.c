/* Writes and edits disc images. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "adfs.h"
#include "dfs.h"

static const char usage[] = "usage: disc create IMAGE TITLE 40|80|adfs NAME:path:load:exec...\n"
                            "       disc list IMAGE\n"
                            "       disc read IMAGE NAME > FILE\n"
                            "       disc replace IMAGE NAME FILE\n"
                            "       disc remove IMAGE NAME\n";

static struct disc disc;

/* The bytes last until the program ends, and are followed by zeros. */
static uint8_t *read_whole(const char *path, size_t *length)
{
    static uint8_t buffers[MAX_FILES][MAX_IMAGE_BYTES];
    static unsigned used;
    uint8_t *bytes = buffers[used++];
    FILE *in = fopen(path, "rb");
    if (!in)
        fail("%s: %s", path, strerror(errno));
    *length = fread(bytes, 1, MAX_IMAGE_BYTES, in);
    if (ferror(in))
        fail("%s: %s", path, strerror(errno));
    if (fgetc(in) != EOF)
        fail("%s is larger than a whole disc", path);
    fclose(in);
    return bytes;
}

static void read_image(const char *path)
{
    size_t length;
    uint8_t *image = read_whole(path, &length);
    (is_adfs(image) ? &adfs : &dfs)->decode(&disc, image, length);
}

/* The image may hold a player's saves, so it is replaced whole or not at all. */
static void write_image(const char *path)
{
    static uint8_t image[MAX_IMAGE_BYTES];
    const size_t length = disc.sectors * SECTOR_BYTES;
    disc.format->encode(&disc, image);
    char draft[FILENAME_MAX];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *out = fopen(draft, "wb");
    if (!out || fwrite(image, 1, length, out) != length || fclose(out) || rename(draft, path))
        fail("%s: %s", path, strerror(errno));
}

/* Takes the last `:address` off a file's description. */
static uint32_t cut_address(char *description)
{
    char *colon = strrchr(description, ':');
    if (!colon)
        fail("%s: expected NAME:path:load:exec", description);
    char *end;
    const unsigned long address = strtoul(colon + 1, &end, 16);
    if (end == colon + 1 || *end || address > 0xFFFF)
        fail("%s: \"%s\" is not an address from 0 to FFFF", description, colon + 1);
    *colon = '\0';
    return HOST_ADDRESS | (uint32_t)address;
}

static void add_file(char *description)
{
    const uint32_t exec = cut_address(description);
    const uint32_t load = cut_address(description);
    char *path = strchr(description, ':');
    if (!path)
        fail("%s: expected NAME:path:load:exec", description);
    *path++ = '\0';
    struct file *file = disc_add(&disc, description);
    file->load = load;
    file->exec = exec;
    file->bytes = read_whole(path, &file->length);
}

static void format(const char *title, const char *kind)
{
    if (strcmp(kind, "adfs") == 0)
        disc = (struct disc){.format = &adfs, .sectors = ADFS_SECTORS};
    else if (strcmp(kind, "40") == 0 || strcmp(kind, "80") == 0)
        disc = (struct disc){.format = &dfs, .sectors = (unsigned)atoi(kind) * DFS_TRACK_SECTORS};
    else
        fail("a disc has 40 or 80 tracks, or is adfs, not %s", kind);
    if (strlen(title) > disc.format->max_title)
        fail("the title \"%s\" is longer than %u characters", title, disc.format->max_title);
    strcpy(disc.title, title);
}

/* The game never lengthens its save, so one from a release that needed less room is filled out with
 * zeros. */
static void replace(const char *name, const char *path)
{
    struct file *file = disc_find(&disc, name);
    const size_t least = strcasecmp(file->name, "$.SAVE") == 0 ? file->length : 0;
    file->bytes = read_whole(path, &file->length);
    if (file->length < least)
        file->length = least;
}

static void list(void)
{
    for (unsigned i = 0; i < disc.file_count; i++) {
        const struct file *file = &disc.files[i];
        printf("%-9s %05X %05X %zu\n", file->name, file->load, file->exec, file->length);
    }
}

int main(int argc, char **argv)
{
    const char *command = argc > 1 ? argv[1] : "";
    if (strcmp(command, "create") == 0 && argc >= 5) {
        format(argv[3], argv[4]);
        for (int i = 5; i < argc; i++)
            add_file(argv[i]);
        write_image(argv[2]);
    } else if (strcmp(command, "list") == 0 && argc == 3) {
        read_image(argv[2]);
        list();
    } else if (strcmp(command, "read") == 0 && argc == 4) {
        read_image(argv[2]);
        const struct file *file = disc_find(&disc, argv[3]);
        if (fwrite(file->bytes, 1, file->length, stdout) != file->length || fflush(stdout))
            fail("standard output: %s", strerror(errno));
    } else if (strcmp(command, "replace") == 0 && argc == 5) {
        read_image(argv[2]);
        replace(argv[3], argv[4]);
        write_image(argv[2]);
    } else if (strcmp(command, "remove") == 0 && argc == 4) {
        read_image(argv[2]);
        disc_remove(&disc, argv[3]);
        write_image(argv[2]);
    } else {
        fputs(usage, stderr);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
