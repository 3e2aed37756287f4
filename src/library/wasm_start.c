/* Runs when the WebAssembly module is instantiated. */
#include "service/service.h"

/* Unlike a shared library, a module has its jansson to itself. */
__attribute__((constructor)) static void start_module(void)
{
    service_adopt_json_allocator();
}
