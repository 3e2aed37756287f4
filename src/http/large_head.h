/*
 * The refusal of a head that is too large. libmicrohttpd keeps a request's head and its reply's in one block.
 * It refuses a head that overflows the block, but closes in silence if one fits and leaves the reply no room.
 */
#ifndef HTTP_LARGE_HEAD_H
#define HTTP_LARGE_HEAD_H

#include "http/answer.h"

/* Half the library's default. It clears the whole block after each request, which shows in a small one. */
enum { LIMIT_HEADER_BYTES = 16 << 10 };

/* Under TLS only the library can write, so there any head near the limit must leave room for an answer. */
enum { TLS_HEAD_BLOCK_BYTES = 3 * LIMIT_HEADER_BYTES };

Answer large_head_answer(void);

/* Writes the same to a socket without TLS, in place of a reply that the library has given up on. */
void large_head_send(int socket);

#endif
