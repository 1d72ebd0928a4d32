/* Runs expat over a file, and hands its elements to GPX's reader or KML's. Prefixes are ignored,
 * since many programs write gx:Track without declaring gx. */
#include "gpx.h"
#include "kml.h"
#include "maps.h"

#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* expat copies what it is given, but starts an unfinished tag again with each block. */
#define BLOCK_BYTES (16 << 20)

struct parse {
    XML_Parser parser;
    const struct dialect *dialect;
    bool refused;
    int blank_lines; /* above the XML */
    char *text;
    size_t size, room;
    struct xml xml;
};

static int current_line(const struct parse *parse)
{
    return parse->blank_lines + (int)XML_GetCurrentLineNumber(parse->parser);
}

static void stop_unless(struct parse *parse, bool good)
{
    parse->refused = !good;
    if (!good)
        XML_StopParser(parse->parser, XML_FALSE);
}

static void add_text(void *data, const char *text, int size)
{
    struct parse *parse = data;
    if (parse->size + (size_t)size >= parse->room) {
        parse->room = 2 * (parse->size + (size_t)size) + 1;
        parse->text = resize(parse->text, parse->room, 1);
    }
    memcpy(parse->text + parse->size, text, (size_t)size);
    parse->size += (size_t)size;
    parse->text[parse->size] = 0;
}

static bool enter(struct parse *parse, const char *name, const char **attributes)
{
    struct xml *xml = &parse->xml;
    const char *colon = strrchr(name, ':');
    xml->line = current_line(parse);
    if (xml->depth == MAX_NESTING)
        return refuse(xml->problem, xml->line, "over the limit of %d levels of nesting",
                      MAX_NESTING);
    snprintf(xml->element[xml->depth++], ELEMENT_BYTES, "%s", colon ? colon + 1 : name);
    if (xml->depth == 1) {
        bool is_kml = xml_is(xml, 0, "kml") || xml_is(xml, 0, "Document") ||
                      xml_is(xml, 0, "Folder") || xml_is(xml, 0, "Placemark");
        if (!is_kml && !xml_is(xml, 0, "gpx"))
            return refuse(xml->problem, xml->line,
                          "this is neither GPX nor KML: its outermost element is <%.40s>", name);
        parse->dialect = is_kml ? &kml : &gpx;
    }
    return parse->dialect->start(xml, attributes);
}

static void start_element(void *data, const char *name, const char **attributes)
{
    struct parse *parse = data;
    parse->size = 0;
    if (!parse->refused)
        stop_unless(parse, enter(parse, name, attributes));
}

static void end_element(void *data, const char *name)
{
    struct parse *parse = data;
    (void)name;
    if (parse->refused)
        return;
    parse->xml.text = parse->size ? parse->text : "";
    stop_unless(parse, parse->dialect->end(&parse->xml));
    parse->xml.depth--;
    parse->size = 0;
}

/* Declarations there are the only way to define an entity, which could be vast or another file. */
static void start_doctype(void *data, const char *name, const char *system_id,
                          const char *public_id, int has_declarations)
{
    struct parse *parse = data;
    (void)name, (void)system_id, (void)public_id;
    stop_unless(parse, !has_declarations ||
                           refuse(parse->xml.problem, current_line(parse),
                                  "entities and other declarations are not read: remove the "
                                  "<!DOCTYPE ...>"));
}

static void explain(const struct parse *parse)
{
    enum XML_Error error = XML_GetErrorCode(parse->parser);
    const char *advice = "";
    if (error == XML_ERROR_UNKNOWN_ENCODING || error == XML_ERROR_INCORRECT_ENCODING)
        advice = ". Save it as UTF-8, with encoding=\"UTF-8\" in its first line";
    else if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN)
        advice = ". Has the file been cut short?";
    else if (error == XML_ERROR_INVALID_TOKEN)
        advice = ". Is there a bare & or <, or text that is not UTF-8?";
    refuse(parse->xml.problem, current_line(parse), "column %lu: this is not valid XML: %s%s",
           XML_GetCurrentColumnNumber(parse->parser) + 1, XML_ErrorString(error), advice);
}

bool read_xml(const char *bytes, size_t size, struct survey *survey, struct problem *problem)
{
    struct parse parse = {XML_ParserCreate(NULL), .xml = {survey, problem}};
    if (!parse.parser)
        abort();
    XML_SetUserData(parse.parser, &parse);
    XML_SetElementHandler(parse.parser, start_element, end_element);
    XML_SetCharacterDataHandler(parse.parser, add_text);
    XML_SetStartDoctypeDeclHandler(parse.parser, start_doctype);
    survey->in_degrees = true;

    /* XML allows nothing above its declaration, but files that were pasted have blank lines. */
    for (; *bytes && strchr(" \t\r\n", *bytes); size--)
        parse.blank_lines += *bytes++ == '\n';
    bool good;
    do {
        size_t block = size < BLOCK_BYTES ? size : BLOCK_BYTES;
        good = XML_Parse(parse.parser, bytes, (int)block, block == size) == XML_STATUS_OK;
        bytes += block;
        size -= block;
    } while (good && size > 0);
    if (!good && !parse.refused)
        explain(&parse);
    XML_ParserFree(parse.parser);
    free(parse.text);
    return good;
}
