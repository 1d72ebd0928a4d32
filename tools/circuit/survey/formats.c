#include "formats.h"

#include "maps/maps.h"
#include "tables/table.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define BLOCK_BYTES (1 << 20)

typedef bool reader(const char *bytes, size_t size, struct survey *survey, struct problem *problem);

static const struct {
    const char *extension;
    reader *read;
} formats[] = {
    {".csv", read_table}, {".tsv", read_table}, {".geojson", read_geojson}, {".json", read_geojson},
    {".gpx", read_xml},   {".kml", read_xml},   {".kmz", read_xml},         {".xml", read_xml},
};

bool file_load(struct file *file, const char *path, struct problem *problem)
{
    *file = (struct file){.path = path};
    FILE *in = fopen(path, "rb");
    if (!in)
        return refuse(problem, 0, "%s", strerror(errno));
    struct stat status;
    bool fits = fstat(fileno(in), &status) != 0 || status.st_size <= MAX_SURVEY_BYTES;
    while (fits && !feof(in) && !ferror(in)) {
        file->bytes = resize(file->bytes, file->size + BLOCK_BYTES + 1, 1);
        file->size += fread(file->bytes + file->size, 1, BLOCK_BYTES, in);
        file->bytes[file->size] = 0;
        fits = file->size <= MAX_SURVEY_BYTES; /* a pipe has no size to ask for */
    }
    bool good =
        fits ? !ferror(in) || refuse(problem, 0, "%s", strerror(errno))
             : refuse(problem, 0, "the file is over the limit of %d MB", MAX_SURVEY_BYTES >> 20);
    fclose(in);
    return good;
}

static reader *reader_by_name(const char *path)
{
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < sizeof formats / sizeof *formats; i++)
        if (strcasecmp(dot, formats[i].extension) == 0)
            return formats[i].read;
    return NULL;
}

static reader *reader_by_content(const char *text)
{
    char first = text[strspn(text, "\uFEFF \t\r\n")];
    return first == '{' ? read_geojson : first == '<' ? read_xml : read_table;
}

bool is_survey_name(const char *path)
{
    return reader_by_name(path) != NULL;
}

bool survey_read(const struct file *file, struct survey *survey, struct problem *problem)
{
    reader *read = reader_by_name(file->path);
    *survey = (struct survey){0};
    if (file->size == 0)
        return refuse(problem, 1, "the file is empty");
    if (strncmp(file->bytes, "PK\3\4", 4) == 0)
        return refuse(problem, 1,
                      "this is a zip archive, such as a KMZ file or a workbook: unzip it, or save "
                      "it as KML or CSV");
    if (!(read ? read : reader_by_content(file->bytes))(file->bytes, file->size, survey, problem))
        return false;
    if (survey->traces > 0 && survey->trace[survey->traces - 1].path.points == 0)
        survey->traces--;
    return survey->traces > 0 ||
           refuse(problem, 1,
                  "the file has no line of points: a lap must be a track, a route, a path or a "
                  "polygon, not separate places");
}
