/* The book and endgame tables of one conversation. After a failure, what was open stays open. */
#pragma once

#include "engine/search_types.h"
#include "sys/files.h"

typedef struct {
    bool uses_book;
    Book *book;
    char book_path[PATH_SIZE]; /* empty for the built-in book */
    char table_path[PATH_SIZE];
    int tablebase_pieces;
} Lookups;

/* An unchanged path costs nothing. */
bool lookups_set_book(Lookups *lookups, const char *path, Error *error);
bool lookups_set_tablebase(Lookups *lookups, const char *path, Warnings warnings, Error *error);

void lookups_free(Lookups *lookups);

/* A seed of 0 varies the book moves. */
void lookups_offer(const Lookups *lookups, uint64_t seed, SearchLimits *limits);
