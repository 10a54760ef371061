#include "uci/lookups.h"

#include <string.h>

#include "book/tablebase.h"

bool lookups_set_book(Lookups *lookups, const char *path, Error *error)
{
    if (lookups->book != NULL && strcmp(path, lookups->book_path) == 0)
        return true;

    Book *book = book_open(path[0] != '\0' ? path : NULL, error);
    if (book == NULL)
        return false;
    book_close(lookups->book);
    lookups->book = book;
    snprintf(lookups->book_path, PATH_SIZE, "%s", path);
    return true;
}

bool lookups_set_tablebase(Lookups *lookups, const char *path, Warnings warnings, Error *error)
{
    if (strcmp(path, lookups->table_path) == 0)
        return true;
    if (path[0] == '\0')
        tablebase_close();
    else if (!tablebase_open(path, warnings, error))
        return false;
    snprintf(lookups->table_path, PATH_SIZE, "%s", path);
    return true;
}

void lookups_free(Lookups *lookups)
{
    book_close(lookups->book);
    if (lookups->table_path[0] != '\0')
        tablebase_close();
}

void lookups_offer(const Lookups *lookups, uint64_t seed, SearchLimits *limits)
{
    limits->tablebase_pieces = lookups->tablebase_pieces;
    limits->book = lookups->uses_book ? lookups->book : NULL;
    limits->book_seed = seed != 0 ? seed : rng_fresh_seed();
}
