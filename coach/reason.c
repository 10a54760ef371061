#include "coach/reason.h"

#include <stdarg.h>
#include <stdio.h>

#include "notation/names.h"
#include "notation/pgn_game.h"
#include "notation/san.h"

/* Scripts know a short list of kinds, so the finer topics are each filed under one of those. */
static const struct {
    const char *topic;
    ReasonKind filed_under;
} KINDS[] = {
    [REASON_MATE] = {"mate", REASON_MATE},
    [REASON_WINS_MATERIAL] = {"wins-material", REASON_WINS_MATERIAL},
    [REASON_FORK] = {"fork", REASON_FORK},
    [REASON_PIN] = {"pin", REASON_PIN},
    [REASON_SKEWER] = {"skewer", REASON_SKEWER},
    [REASON_DISCOVERED_ATTACK] = {"discovered-attack", REASON_DISCOVERED_ATTACK},
    [REASON_PROMOTION] = {"promotion", REASON_PROMOTION},
    [REASON_ESCAPES_ATTACK] = {"escapes-attack", REASON_ESCAPES_ATTACK},
    [REASON_STOPS_THREAT] = {"stops-threat", REASON_STOPS_THREAT},
    [REASON_ONLY_MOVE] = {"only-move", REASON_ONLY_MOVE},
    [REASON_BOOK] = {"book", REASON_BOOK},
    [REASON_TABLEBASE] = {"tablebase", REASON_TABLEBASE},
    [REASON_DEVELOPS] = {"develops", REASON_DEVELOPS},
    [REASON_KING_SAFETY] = {"king-safety", REASON_KING_SAFETY},
    [REASON_IMPROVES] = {"improves", REASON_IMPROVES},
    [REASON_MAKES_THREAT] = {"makes-threat", REASON_IMPROVES},
    [REASON_PREVENTS] = {"prevents", REASON_IMPROVES},
    [REASON_TRADE] = {"trade", REASON_IMPROVES},
    [REASON_PAWN_PLAY] = {"pawn-play", REASON_IMPROVES},
    [REASON_PASSED_PAWN] = {"passed-pawn", REASON_IMPROVES},
    [REASON_KING_ATTACK] = {"king-attack", REASON_IMPROVES},
    [REASON_SACRIFICE] = {"sacrifice", REASON_IMPROVES},
    [REASON_DRAW] = {"draw", REASON_IMPROVES},
    [REASON_ENDGAME] = {"endgame", REASON_IMPROVES},
    [REASON_OUTLOOK] = {"outlook", REASON_IMPROVES},
};

const char *reason_kind_name(ReasonKind kind)
{
    return KINDS[KINDS[kind].filed_under].topic;
}

bool reason_give(Reason *reason, ReasonKind kind, const char *plain, const char *format, ...)
{
    Reason fresh = {.kind = kind}; /* the arguments may point into the old one */
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(fresh.why.text, sizeof fresh.why.text, format, arguments);
    va_end(arguments);
    sentence_set(&fresh.plain, "%s", plain);
    *reason = fresh;
    return true;
}

bool reason_point(Reason *reason, ArrowKind kind, Square from, Bitboard targets)
{
    while (targets && reason->arrow_count < MAX_ARROWS)
        reason->arrows[reason->arrow_count++] = (Arrow){kind, from, bits_pop(&targets)};
    return true;
}

void reason_cite(Reason *reason, const Move *moves, int count)
{
    for (int i = 0; i < count && reason->evidence_length < MAX_EVIDENCE; i++)
        reason->evidence[reason->evidence_length++] = moves[i];
}

void reason_cite_before(Reason *reason, const Move *moves, int count)
{
    const Reason later = *reason;

    reason->evidence_length = 0;
    reason_cite(reason, moves, later.evidence_length > 0 ? count : 0);
    reason_cite(reason, later.evidence, later.evidence_length);
}

void reasons_append(Reasons *reasons, const Reason *reason)
{
    if (reasons->count < MAX_REASONS)
        reasons->items[reasons->count++] = *reason;
}

Sentence reasons_text(const Reasons *reasons, Wording wording, int most)
{
    Sentence text = {""};

    for (int i = 0; i < reasons->count && i < most; i++)
        sentence_join(&text, reason_text(&reasons->items[i], wording));
    return text;
}

static void arrow_write_json(const char *kind, Square from, Square to, Json *json)
{
    json_begin_object(json, NULL);
    json_string(json, "kind", kind);
    json_string(json, "from", square_name(from));
    json_string(json, "to", square_name(to));
    json_end_object(json);
}

static void write_evidence(const Reason *reason, Position position, Json *json)
{
    json_begin_array(json, "line");
    for (int i = 0; i < reason->evidence_length; i++) {
        const Move move = reason->evidence[i];

        json_string(json, NULL, move == NO_MOVE ? "--" : san_of(&position, move).text);
        pgn_advance(&position, move);
    }
    json_end_array(json);
}

void reasons_write_json(const Reasons *reasons, const Position *position, Wording wording, Json *json)
{
    static const char *const ARROW_NAMES[] = {
        [ARROW_MOVE] = "move", [ARROW_THREAT] = "threat", [ARROW_ATTACK] = "attack"};

    json_begin_array(json, "reasons");
    for (const Reason *reason = reasons->items; reason < reasons->items + reasons->count; reason++) {
        if (reason_text(reason, wording)[0] == '\0')
            continue;
        json_begin_object(json, NULL);
        json_string(json, "kind", reason_kind_name(reason->kind));
        json_string(json, "text", reason_text(reason, wording));
        json_string(json, "topic", KINDS[reason->kind].topic);
        json_begin_array(json, "arrows");
        for (const Arrow *arrow = reason->arrows; arrow < reason->arrows + reason->arrow_count; arrow++)
            arrow_write_json(ARROW_NAMES[arrow->kind], arrow->from, arrow->to, json);
        json_end_array(json);
        if (reason->evidence_length > 0)
            write_evidence(reason, *position, json);
        json_end_object(json);
    }
    json_end_array(json);
}
