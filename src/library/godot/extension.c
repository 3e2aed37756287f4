/* Gives GDScript one static method: DungeondLibrary.answer(operation, format, request) -> [status, reply]. */
#include "dungeond.h"
#include "library/godot/interface.h"

#include <stdlib.h>

enum { OPERATION, FORMAT, REQUEST, ARGUMENT_COUNT };
enum { STATUS_UNAVAILABLE = 503 };

/* Both are set once, when Godot loads the library. */
static FindFunction *find_function;
static void *library;

#define GODOT(function) ((function *)find_function(#function))

static StringName name_new(const char *text)
{
    StringName name;
    GODOT(string_name_new_with_utf8_chars)(&name, text);
    return name;
}

static void destroy(int32_t type, void *value)
{
    GODOT(variant_get_ptr_destructor)(type)(value);
}

/* NULL if there is no memory. */
static char *utf8_of(const Variant *variant, size_t *length)
{
    String string;
    GODOT(variant_stringify)(variant, &string);
    *length = (size_t)GODOT(string_to_utf8_chars)(&string, NULL, 0);
    char *text = calloc(*length + 1, 1);
    if (text) {
        GODOT(string_to_utf8_chars)(&string, text, (int64_t)*length);
    }
    destroy(TYPE_STRING, &string);
    return text;
}

static void append(Variant *array, int32_t type, void *value)
{
    Variant element;
    Variant nothing;
    CallError error;
    StringName method = name_new("append");
    GODOT(get_variant_from_type_constructor)(type)(&element, value);
    GODOT(variant_call)(array, &method, (const Variant *[]){&element}, 1, &nothing, &error);
    GODOT(variant_destroy)(&nothing);
    GODOT(variant_destroy)(&element);
    destroy(TYPE_STRING_NAME, &method);
}

static void write_result(Variant *result, int64_t status, const char *reply)
{
    CallError error;
    String string;
    GODOT(string_new_with_utf8_chars)(&string, reply);
    GODOT(variant_construct)(TYPE_ARRAY, result, NULL, 0, &error);
    append(result, TYPE_INT, &status);
    append(result, TYPE_STRING, &string);
    destroy(TYPE_STRING, &string);
}

static void answer(void *context, void *instance, const Variant *const *arguments, int64_t count,
                   Variant *result, CallError *error)
{
    (void)context;
    (void)instance;
    if (count != ARGUMENT_COUNT) {
        int32_t code = count < ARGUMENT_COUNT ? CALL_HAS_TOO_FEW_ARGUMENTS : CALL_HAS_TOO_MANY_ARGUMENTS;
        *error = (CallError){.code = code, .expected = ARGUMENT_COUNT};
        return;
    }
    char *texts[ARGUMENT_COUNT];
    size_t lengths[ARGUMENT_COUNT];
    bool copied = true;
    for (int i = 0; i < ARGUMENT_COUNT; i++) {
        texts[i] = utf8_of(arguments[i], &lengths[i]);
        copied = copied && texts[i];
    }
    char *reply = NULL;
    int status = copied ? dungeond_call(texts[OPERATION], texts[FORMAT], texts[REQUEST], lengths[REQUEST],
                                        &reply, NULL)
                        : STATUS_UNAVAILABLE;
    write_result(result, status, reply ? reply : "");
    dungeond_free(reply);
    for (int i = 0; i < ARGUMENT_COUNT; i++) {
        free(texts[i]);
    }
}

static const char class_text[] = "DungeondLibrary";

static void register_class(void *context, int32_t level)
{
    (void)context;
    if (level != LEVEL_SCENE) {
        return;
    }
    StringName class_name = name_new(class_text);
    StringName parent = name_new("Object");
    StringName method_name = name_new("answer");
    const ClassInfo class_info = {.is_abstract = true, .is_exposed = true};
    const MethodInfo method = {
        .name = &method_name, .call = answer, .flags = METHOD_IS_STATIC | METHOD_TAKES_ANY_ARGUMENTS};
    GODOT(classdb_register_extension_class2)(library, &class_name, &parent, &class_info);
    GODOT(classdb_register_extension_class_method)(library, &class_name, &method);
    destroy(TYPE_STRING_NAME, &method_name);
    destroy(TYPE_STRING_NAME, &parent);
    destroy(TYPE_STRING_NAME, &class_name);
}

static void unregister_class(void *context, int32_t level)
{
    (void)context;
    if (level == LEVEL_SCENE) {
        StringName class_name = name_new(class_text);
        GODOT(classdb_unregister_extension_class)(library, &class_name);
        destroy(TYPE_STRING_NAME, &class_name);
    }
}

/* The entry_symbol of dungeond.gdextension. */
DUNGEOND_EXPORT bool dungeond_godot_start(FindFunction *find, void *handle, Initialization *initialization);

bool dungeond_godot_start(FindFunction *find, void *handle, Initialization *initialization)
{
    find_function = find;
    library = handle;
    *initialization = (Initialization){LEVEL_SCENE, NULL, register_class, unregister_class};
    return true;
}
