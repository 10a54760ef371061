#include "coach/opening_names.h"

#include <pthread.h>
#include <string.h>

#include "coach/openings_table.h"
#include "notation/san.h"

/* Every position of every line in the table. Those at a line's end have its row. */
typedef struct {
    Key key;
    const char *row;
} KnownPosition;

enum { SLOTS = 1 << 13, DEEPEST_PLY = 40 };

static KnownPosition known[SLOTS];

static KnownPosition *slot_for(Key key)
{
    size_t index = key % SLOTS;

    while (known[index].key != 0 && known[index].key != key)
        index = (index + 1) % SLOTS;
    return &known[index];
}

/* A row is the code, the moves and the name, with a bar between. */
static void learn_row(const char *row)
{
    const char *cursor = strchr(row, '|') + 1;
    Position position;
    Error error;
    Move move;

    position_start(&position, STANDARD_START);
    for (Word word; (word = word_next(&cursor)).start[0] != '|';) {
        if (san_read(&position, word, &move, &error) != SAN_READ)
            return;
        position_advance(&position, move);
        slot_for(position.key)->key = position.key;
    }
    slot_for(position.key)->row = row;
}

static void learn_table(void)
{
    for (int i = 0; i < OPENING_ROW_COUNT; i++)
        learn_row(OPENING_ROWS[i]);
}

bool opening_of(const GameRecord *game, OpeningName *opening)
{
    static pthread_once_t learnt = PTHREAD_ONCE_INIT;

    pthread_once(&learnt, learn_table);
    *opening = (OpeningName){0};
    for (int ply = 0; ply <= game->length && ply <= DEEPEST_PLY; ply++) {
        const KnownPosition *found =
            slot_for(ply < game->length ? game->played[ply].key : game->position.key);

        if (found->key != 0)
            opening->known_plies = ply;
        if (found->row != NULL) {
            snprintf(opening->eco, sizeof opening->eco, "%.3s", found->row);
            snprintf(opening->name, sizeof opening->name, "%s", strrchr(found->row, '|') + 2);
        }
    }
    return opening->name[0] != '\0';
}

void opening_name_write_json(const OpeningName *opening, Json *json)
{
    if (opening->name[0] == '\0') {
        json_null(json, "opening");
        return;
    }
    json_begin_object(json, "opening");
    json_string(json, "eco", opening->eco);
    json_string(json, "name", opening->name);
    json_integer(json, "known_plies", opening->known_plies);
    json_end_object(json);
}

void opening_write_json(const GameRecord *game, Json *json)
{
    OpeningName opening;

    opening_of(game, &opening);
    opening_name_write_json(&opening, json);
}

void opening_describe(const GameRecord *game, TextBuffer *text)
{
    OpeningName opening;

    if (opening_of(game, &opening))
        text_buffer_add(text, "Opening: %s %s\n", opening.eco, opening.name);
}
