/* The part of Godot's GDExtension ABI that the add-on uses. Godot 4 keeps it stable. */
#ifndef LIBRARY_GODOT_INTERFACE_H
#define LIBRARY_GODOT_INTERFACE_H

#include <stdbool.h>
#include <stdint.h>

/* Room for Godot's own values. A Variant is largest in an engine that was built with doubles. */
typedef struct {
    uint64_t opaque[5];
} Variant;

typedef struct {
    void *opaque;
} String;

typedef struct {
    void *opaque;
} StringName;

enum { TYPE_INT = 2, TYPE_STRING = 4, TYPE_STRING_NAME = 21, TYPE_ARRAY = 28 };
enum { LEVEL_SCENE = 2 };
enum { METHOD_TAKES_ANY_ARGUMENTS = 16, METHOD_IS_STATIC = 32 };
enum { CALL_HAS_TOO_MANY_ARGUMENTS = 3, CALL_HAS_TOO_FEW_ARGUMENTS = 4 };

typedef struct {
    int32_t code, argument, expected;
} CallError;

typedef struct {
    bool is_virtual, is_abstract, is_exposed;
    void *instance_callbacks[18];
    void *context;
} ClassInfo;

typedef struct {
    const StringName *name;
    void *context;
    void (*call)(void *context, void *instance, const Variant *const *arguments, int64_t count,
                 Variant *result, CallError *error);
    void (*typed_call)(void);
    uint32_t flags;
    bool declares_result;
    void *result_info;
    int32_t result_metadata;
    uint32_t argument_count;
    void *argument_infos, *argument_metadata;
    uint32_t default_count;
    void *defaults;
} MethodInfo;

typedef struct {
    int32_t first_level;
    void *context;
    void (*enter_level)(void *context, int32_t level);
    void (*leave_level)(void *context, int32_t level);
} Initialization;

typedef void AnyFunction(void);
typedef AnyFunction *FindFunction(const char *name);

/* The engine's functions, under the names by which they are found. */
typedef void classdb_register_extension_class2(void *library, const StringName *name,
                                               const StringName *parent, const ClassInfo *info);
typedef void classdb_register_extension_class_method(void *library, const StringName *class_name,
                                                     const MethodInfo *info);
typedef void classdb_unregister_extension_class(void *library, const StringName *name);
typedef void string_name_new_with_utf8_chars(StringName *name, const char *text);
typedef void string_new_with_utf8_chars(String *string, const char *text);
typedef int64_t string_to_utf8_chars(const String *string, char *text, int64_t room);
typedef void variant_stringify(const Variant *variant, String *string);
typedef void variant_construct(int32_t type, Variant *variant, const Variant *const *arguments, int32_t count,
                               CallError *error);
typedef void variant_call(Variant *variant, const StringName *method, const Variant *const *arguments,
                          int64_t count, Variant *result, CallError *error);
typedef void variant_destroy(Variant *variant);
typedef void Destructor(void *value);
typedef Destructor *variant_get_ptr_destructor(int32_t type);
typedef void Wrapper(Variant *variant, void *value);
typedef Wrapper *get_variant_from_type_constructor(int32_t type);

#endif
