#include "cli/hint_level.h"

#include "cli/search_flags.h"
#include "cli/variant.h"
#include "coach/whole_line.h"
#include "engine/levels/skill.h"
#include "sys/numbers.h"

enum { APPRAISAL_NODES = 30000 };

const Flag FLAG_HINT_LEVEL = {"level",  FLAG_IS_INTEGER,  "1-5", "The move of this level; 5 is full strength",
                              .min = 1, .max = LEVEL_FULL};
const Flag FLAG_HINT_ELO = {
    "elo",          FLAG_IS_INTEGER, "N", "The move of a player of about this rating", .min = ELO_WEAKEST,
    .max = ELO_FULL};

static int chosen_elo(const Arguments *arguments)
{
    if (flag_given(arguments, &FLAG_HINT_LEVEL))
        return elo_of_level((int)flag_integer(arguments, &FLAG_HINT_LEVEL));
    return flag_given(arguments, &FLAG_HINT_ELO) ? (int)flag_integer(arguments, &FLAG_HINT_ELO) : ELO_FULL;
}

bool hint_level_is_limited(const Arguments *arguments)
{
    return chosen_elo(arguments) < ELO_FULL;
}

bool hint_level_check_flags(const Arguments *arguments, Error *error)
{
    if (flag_given(arguments, &FLAG_HINT_LEVEL) && flag_given(arguments, &FLAG_HINT_ELO))
        return FAIL(error, "--level and --elo cannot be used together");
    return !hint_level_is_limited(arguments) || variant_is_chess(variant_chosen(arguments)) ||
           FAIL(error, "hints for %s are always at full strength", flag_text(arguments, &FLAG_VARIANT));
}

static Line appraise(Engine *engine, const GameRecord *record, SearchLimits limits, Move move)
{
    limits.line_count = 1;
    limits.only = (MoveList){1, {move}};
    limits.nodes = min_int64(limits.nodes, APPRAISAL_NODES);
    limits.tablebase_pieces = 0;

    const SearchReport report = engine_search(engine, record, &limits, &INTERRUPT_LISTENER);
    return whole_line(engine, record, &report);
}

bool hint_level_find(const Arguments *arguments, Engine *engine, const SearchLimits *limits, Line *lines,
                     Hint *hint, Error *error)
{
    const GameRecord *record = &hint->given->record;
    const Strength strength = {chosen_elo(arguments), flags_seed(arguments)};
    Skill *skill = skill_create(clock_now, error);

    if (skill == NULL)
        return false;

    const SearchReport report = skill_search(skill, strength, record, limits, &INTERRUPT_LISTENER);
    for (int i = 0; i < report.line_count; i++)
        lines[i] = appraise(engine, record, *limits, report.lines[i].moves[0]);
    hint->line_count = report.line_count;
    hint->source = report.source;
    hint->nodes = report.nodes;
    hint->time = report.time;
    hint->elo = strength.elo;
    skill_likely(skill, strength.elo, record, &hint->likely);
    skill_destroy(skill);
    return true;
}
