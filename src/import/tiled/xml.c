#include "import/tiled/xml.h"

#include "codec/letters.h"

#include <expat.h>

typedef enum {
    AS_ELEMENT, /* one more object in its parent's list */
    AS_MEMBER,  /* an object in its parent */
    AS_PARENT,  /* its attributes and children are its parent's */
    AS_GID,     /* one more number in its parent's list */
} Translation;

typedef struct {
    const char *parent, *name; /* a parent of "" is any */
    Translation translation;
    const char *key;
    const char *type;     /* for a layer */
    const char *text_key; /* where its text goes, if anywhere */
} Rule;

/* Other elements describe only how things look, or how they are edited. A group counts as a map. */
static const Rule rules[] = {
    {"data", "tile", AS_GID, "data", NULL, NULL},
    {"chunk", "tile", AS_GID, "data", NULL, NULL},
    {"map", "tileset", AS_ELEMENT, "tilesets", NULL, NULL},
    {"map", "layer", AS_ELEMENT, "layers", "tilelayer", NULL},
    {"map", "objectgroup", AS_ELEMENT, "layers", "objectgroup", NULL},
    {"map", "imagelayer", AS_ELEMENT, "layers", "imagelayer", NULL},
    {"map", "group", AS_ELEMENT, "layers", "group", NULL},
    {"layer", "data", AS_PARENT, NULL, NULL, "data"},
    {"data", "chunk", AS_ELEMENT, "chunks", NULL, "data"},
    {"tileset", "tile", AS_ELEMENT, "tiles", NULL, NULL},
    {"objectgroup", "object", AS_ELEMENT, "objects", NULL, NULL},
    {"object", "point", AS_MEMBER, "point", NULL, NULL},
    {"object", "ellipse", AS_MEMBER, "ellipse", NULL, NULL},
    {"object", "capsule", AS_MEMBER, "capsule", NULL, NULL},
    {"object", "polygon", AS_MEMBER, "polygon", NULL, NULL},
    {"object", "polyline", AS_MEMBER, "polyline", NULL, NULL},
    {"object", "text", AS_MEMBER, "text", NULL, NULL},
    {"template", "tileset", AS_MEMBER, "tileset", NULL, NULL},
    {"template", "object", AS_MEMBER, "object", NULL, NULL},
    {"", "properties", AS_PARENT, NULL, NULL, NULL},
    {"properties", "property", AS_ELEMENT, "properties", NULL, "value"},
};

typedef struct {
    const char *name;
    const char *text_key;
    json_t *json; /* NULL if its children are passed over */
} Element;

typedef struct {
    Importer *importer;
    json_t *root;
    Element open[LIMIT_JSON_DEPTH];
    int32_t depth;
    char *text; /* since the last start tag */
    size_t text_length, text_capacity;
} Translator;

static void stop(Translator *translator, const char *cause)
{
    XML_Parser parser = translator->importer->xml_parser;
    import_refuse(translator->importer, "The XML %s, at line %lu.", cause,
                  (unsigned long)XML_GetCurrentLineNumber(parser));
    XML_StopParser(parser, XML_FALSE);
}

static const Rule *find_rule(const char *parent, const char *name)
{
    for (const Rule *rule = rules; rule < rules + COUNT_OF(rules); rule++) {
        if (strcmp(rule->name, name) == 0 && (!*rule->parent || strcmp(rule->parent, parent) == 0)) {
            return rule;
        }
    }
    return NULL;
}

static json_t *with_attributes(json_t *object, const char **attributes, const char *type)
{
    for (; *attributes; attributes += 2) {
        json_object_set_new(object, attributes[0], json_string(attributes[1]));
    }
    if (type) {
        json_object_set_new(object, "type", json_string(type));
    }
    return object;
}

static void append(json_t *object, const char *key, json_t *value)
{
    if (!json_is_array(json_object_get(object, key))) {
        json_object_set_new(object, key, json_array());
    }
    json_array_append_new(json_object_get(object, key), value);
}

static const char *gid_of(const char **attributes)
{
    while (*attributes && strcmp(*attributes, "gid") != 0) {
        attributes += 2;
    }
    return *attributes ? attributes[1] : "0";
}

static Element translate(Importer *importer, const Element *parent, const char *name, const char **attributes)
{
    const Rule *rule = find_rule(parent->name, name);
    if (!rule && strcmp(parent->name, "map") == 0 && strcmp(name, "editorsettings") != 0) {
        import_warn(importer, "The element <%s> is unknown, and is left out.",
                    text_excerpt(importer->job, name));
    }
    if (!rule) {
        return (Element){0};
    }
    if (rule->translation == AS_GID) {
        append(parent->json, rule->key, json_string(gid_of(attributes)));
        return (Element){0};
    }
    json_t *json = with_attributes(rule->translation == AS_PARENT ? parent->json : json_object(), attributes,
                                   rule->type);
    if (rule->translation == AS_ELEMENT) {
        append(parent->json, rule->key, json);
    } else if (rule->translation == AS_MEMBER) {
        json_object_set_new(parent->json, rule->key, json);
    }
    return (Element){strcmp(name, "group") == 0 ? "map" : rule->name, rule->text_key, json};
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes)
{
    Translator *translator = context;
    Importer *importer = translator->importer;
    if (translator->depth == LIMIT_JSON_DEPTH) {
        stop(translator, job_format(importer->job, "passes the nesting limit of %d", LIMIT_JSON_DEPTH));
        return;
    }
    translator->text_length = 0;
    Element *element = &translator->open[translator->depth++];
    if (translator->depth == 1) {
        translator->root = with_attributes(json_object(), attributes, name);
        *element = (Element){job_format(importer->job, "%s", name), NULL, translator->root};
    } else {
        *element = element[-1].json ? translate(importer, element - 1, name, attributes) : (Element){0};
    }
}

static void XMLCALL on_end(void *context, const char *name)
{
    (void)name;
    Translator *translator = context;
    /* expat still ends an empty element whose start was refused. */
    if (!import_is_sound(translator->importer)) {
        return;
    }
    const Element *element = &translator->open[--translator->depth];
    if (element->text_key && !json_object_get(element->json, element->text_key)) {
        json_object_set_new(element->json, element->text_key,
                            json_stringn(translator->text, translator->text_length));
    }
    translator->text_length = 0;
}

static void XMLCALL on_text(void *context, const char *text, int length)
{
    Translator *translator = context;
    size_t needed = translator->text_length + (size_t)length;
    if (needed > translator->text_capacity) {
        translator->text_capacity = 2 * needed;
        translator->text = memcpy(JOB_ARRAY(translator->importer->job, char, translator->text_capacity),
                                  translator->text, translator->text_length);
    }
    memcpy(translator->text + translator->text_length, text, (size_t)length);
    translator->text_length = needed;
}

/* Old maps name a DTD, which is never fetched. Declarations of a file's own could expand without bound. */
static void XMLCALL on_doctype(void *context, const char *name, const char *system_id, const char *public_id,
                               int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    if (has_declarations) {
        stop(context, "declares entities or other things in its DOCTYPE, which Tiled never does");
    }
}

static void XMLCALL on_unknown_entity(void *context, const char *name, int is_parameter)
{
    (void)name, (void)is_parameter;
    stop(context, "uses an entity that is not defined");
}

json_t *tiled_parse_xml(Importer *importer, const char *bytes, size_t length)
{
    Translator translator = {.importer = importer, .text = JOB_ARRAY(importer->job, char, 1)};
    XML_Parser parser = importer->xml_parser = XML_ParserCreate(NULL);
    if (!parser) {
        job_abandon(importer->job);
    }
    XML_SetUserData(parser, &translator);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
    XML_SetSkippedEntityHandler(parser, on_unknown_entity);
    if (XML_Parse(parser, bytes, (int)length, XML_TRUE) != XML_STATUS_OK) {
        import_refuse(importer, "This is not valid XML at line %lu, column %lu: %s.",
                      (unsigned long)XML_GetCurrentLineNumber(parser),
                      (unsigned long)XML_GetCurrentColumnNumber(parser) + 1,
                      XML_ErrorString(XML_GetErrorCode(parser)));
    }
    tiled_free_parser(importer);
    return import_is_sound(importer) ? translator.root : NULL;
}

void tiled_free_parser(Importer *importer)
{
    XML_ParserFree(importer->xml_parser);
    importer->xml_parser = NULL;
}
