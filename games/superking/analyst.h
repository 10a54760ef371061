#pragma once

#include "games/analyst.h"
#include "games/superking/record.h"

extern const Analyst SUPERKING_ANALYST;

/* Its parts. */
extern const PerftRules SUPERKING_PERFT;
bool super_query_read(const Query *query, SuperRecord *record, Error *error);
bool super_answer_hint(const Query *query, Answer *answer, Error *error);
bool super_answer_moves(const Query *query, Answer *answer, Error *error);
