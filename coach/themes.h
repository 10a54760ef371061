/* What a combination is about, by lichess's names for the themes of its puzzles. It runs no search. */
#pragma once

#include "engine/search_types.h"
#include "movegen/game_record.h"
#include "sys/json.h"
#include "sys/words.h"

/* Those that say the most about a solution come first. */
typedef enum {
    THEME_SMOTHERED_MATE,
    THEME_BACK_RANK_MATE,
    THEME_DOUBLE_CHECK,
    THEME_TRAPPED_PIECE,
    THEME_SKEWER,
    THEME_FORK,
    THEME_DISCOVERED_ATTACK,
    THEME_ATTRACTION,
    THEME_DEFLECTION,
    THEME_CAPTURING_DEFENDER,
    THEME_HANGING_PIECE,
    THEME_PIN,
    THEME_PROMOTION,
    THEME_SACRIFICE,
    THEME_ADVANCED_PAWN,
    THEME_QUIET_MOVE,
    THEME_DEFENSIVE_MOVE,
    THEME_MATE_IN_1,
    THEME_MATE_IN_2,
    THEME_MATE_IN_3,
    THEME_MATE,
    THEME_PAWN_ENDGAME,
    THEME_ROOK_ENDGAME,
    THEME_ENDGAME,
    THEME_COUNT
} Theme;

/* A set, with a bit for each Theme. */
typedef uint32_t Themes;

typedef struct {
    const char *name;  /* "backRankMate" */
    const char *title; /* "Back-rank mate" */
    const char *idea;  /* a hint that names no piece or square */
} ThemeWords;

extern const ThemeWords THEME_WORDS[THEME_COUNT];

/* Of legal moves that end where the combination does, with a move of the side that began. */
Themes themes_of_solution(const Position *position, const Move *moves, int length);

/* Of an engine's line, as far as it takes to mate or to win material. With neither it has no tactical theme.
 */
Themes themes_of_line(const Position *position, const Line *line);

/* The same in a game, where taking back what was just taken is no hanging piece. */
Themes themes_in_game(const GameRecord *game, const Line *line);

/* By its name or title, in any case, with or without spaces and hyphens. THEME_COUNT if there is none. */
Theme theme_named(Word word);

/* An array of names. */
void themes_write_json(Themes themes, const char *key, Json *json);

static inline Themes theme_bit(Theme theme)
{
    return (Themes)1 << theme;
}

static inline bool themes_include(Themes themes, Theme theme)
{
    return (themes & theme_bit(theme)) != 0;
}
