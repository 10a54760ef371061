#include "games/futchess/scoresheet.h"

#include "games/view_json.h"

void scoresheet_add_order(Scoresheet *sheet, const Field *before, const Attempt *attempt, Roll roll)
{
    const OrderKind kind = attempt->order.kind;
    const bool worked = roll_is_success(attempt, roll);
    TeamTally *own = &sheet->teams[before->side];
    TeamTally *other = &sheet->teams[other_seat(before->side)];

    own->shots += kind == ORDER_SHOOT;
    own->passes += kind == ORDER_PASS;
    own->good_passes += kind == ORDER_PASS && worked;
    own->tackles += kind == ORDER_TACKLE && worked;
    if (!worked) {
        const CheckKind stop = attempt->checks[roll.cleared].kind;

        other->tackles += stop == CHECK_TACKLE;
        other->interceptions += stop == CHECK_INTERCEPTION;
        other->saves += stop == CHECK_SAVE;
    } else if (kind == ORDER_SHOOT) {
        sheet->scorers[sheet->scorer_count++] =
            (Scorer){before->side, before->players[attempt->actor].role, field_round(before)};
    }
}

void scoresheet_add_penalty(Scoresheet *sheet, bool scored)
{
    if (sheet->penalty_count < RECORDED_PENALTIES)
        sheet->penalties[sheet->penalty_count++] = scored;
}

static void write_tally(const TeamTally *tally, Json *json)
{
    json_begin_object(json, NULL);
    json_integer(json, "shots", tally->shots);
    json_integer(json, "passes", tally->passes);
    json_integer(json, "good_passes", tally->good_passes);
    json_integer(json, "tackles", tally->tackles);
    json_integer(json, "interceptions", tally->interceptions);
    json_integer(json, "saves", tally->saves);
    json_end_object(json);
}

void scoresheet_write_json(const Scoresheet *sheet, Json *json)
{
    json_begin_array(json, "tallies");
    for (Seat team = SEAT_FIRST; team < NO_SEAT; team++)
        write_tally(&sheet->teams[team], json);
    json_end_array(json);
    json_begin_array(json, "scorers");
    for (const Scorer *scorer = sheet->scorers; scorer < sheet->scorers + sheet->scorer_count; scorer++) {
        json_begin_object(json, NULL);
        json_seat(json, "seat", scorer->team);
        json_string(json, "role", ROLES[scorer->role].name);
        json_integer(json, "turn", scorer->round);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "penalties");
    for (int i = 0; i < sheet->penalty_count; i++)
        json_boolean(json, NULL, sheet->penalties[i]);
    json_end_array(json);
}
