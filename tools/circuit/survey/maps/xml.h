/* What GPX and KML share: the elements that are open, and the text of the innermost. */
#ifndef XML_H
#define XML_H

#include "survey/survey.h"

#define ELEMENT_BYTES 24

struct xml {
    struct survey *survey;
    struct problem *problem;
    int depth;
    char element[MAX_NESTING][ELEMENT_BYTES]; /* without their prefixes */
    const char *text;                         /* at an element's end */
    int line;                                 /* on which the latest element started */

    /* The track, route or placemark that is open. */
    int feature, first_trace;
    char name[MAX_NAME_BYTES + 1];
    struct point point;
};

/* A format's handlers return false if they have refused the file. */
struct dialect {
    bool (*start)(struct xml *xml, const char **attributes);
    bool (*end)(struct xml *xml);
};

/* Whether the element at hand (0), its parent (1) or one further up has this name. */
bool xml_is(const struct xml *xml, int up, const char *name);

/* A feature's name may come after its lines, so they get it when it ends. */
void xml_start_feature(struct xml *xml);
void xml_end_feature(struct xml *xml);
bool xml_start_trace(struct xml *xml, bool continues);

#endif
