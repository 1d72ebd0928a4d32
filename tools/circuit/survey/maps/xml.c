#include "xml.h"

#include <string.h>
#include <strings.h>

bool xml_is(const struct xml *xml, int up, const char *name)
{
    return up < xml->depth && strcasecmp(xml->element[xml->depth - 1 - up], name) == 0;
}

static int filled_traces(const struct survey *survey)
{
    return survey->traces - (survey->traces && !survey->trace[survey->traces - 1].path.points);
}

void xml_start_feature(struct xml *xml)
{
    xml->feature++;
    xml->first_trace = filled_traces(xml->survey);
    *xml->name = 0;
}

void xml_end_feature(struct xml *xml)
{
    for (int i = xml->first_trace; i < xml->survey->traces; i++)
        strcpy(xml->survey->trace[i].name, xml->name);
    xml_start_feature(xml);
}

bool xml_start_trace(struct xml *xml, bool continues)
{
    bool is_first = filled_traces(xml->survey) == xml->first_trace;
    struct trace *trace = survey_add_trace(xml->survey, xml->line, xml->problem);
    if (!trace)
        return false;
    trace->feature = xml->feature;
    trace->continues = continues && !is_first;
    xml->point.number = 0;
    return true;
}
