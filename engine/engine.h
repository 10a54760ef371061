/* The engine as its clients see it. It owns its table and threads, prints nothing and knows no
 * protocol. One thread at a time may use an Engine; different ones are independent. */
#pragma once

#include "engine/levels/survey.h"
#include "engine/search_types.h"
#include "movegen/game_record.h"

enum { DEFAULT_HASH_MB = 16, MAX_HASH_MB = 1 << 25, MAX_THREADS = 1024 };

typedef struct Engine Engine;

Engine *engine_create(int64_t hash_megabytes, int threads, Error *error);

/* For many short searches in little memory: one thread, and the smallest table. */
Engine *engine_create_small(Error *error);

void engine_destroy(Engine *engine);

/* When one of these fails the engine stays as it was. An unchanged size costs nothing. */
bool engine_set_hash(Engine *engine, int64_t megabytes, Error *error);
bool engine_set_threads(Engine *engine, int threads, Error *error);
bool engine_set_network(Engine *engine, const char *path, Error *error); /* NULL for the built-in one */

void engine_set_clock(Engine *engine, Clock clock);

/* Forgets everything that earlier searches learnt. */
void engine_clear(Engine *engine);

/* Searches the history's current position, and returns when a limit is reached or the listener, which may
 * be NULL, says so. With one thread and no time limit the result is the same on every machine. */
SearchReport engine_search(Engine *engine, const GameRecord *record, const SearchLimits *limits,
                           const SearchListener *listener);

/* Scores every move briefly, on one thread. Returns the nodes that it took. */
int64_t engine_survey(Engine *engine, const GameRecord *record, const SearchLimits *limits,
                      const SearchListener *listener, Survey *survey);

/* The moves that a search chooses from. If none of those wanted is legal, all are: there must be an answer.
 */
void engine_root_moves(const Position *position, const MoveList *wanted, MoveList *chosen);

/* The move that a search would take from the book, or NO_MOVE. */
Move engine_book_move(const GameRecord *record, const SearchLimits *limits);

/* The static evaluation, with no search. */
Score engine_evaluate(Engine *engine, const Position *position);
