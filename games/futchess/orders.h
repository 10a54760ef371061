/* Listing orders, and reading and writing them as text. */
#pragma once

#include "games/futchess/attempt.h"
#include "games/game.h"

typedef struct {
    int count;
    Order items[TEAM_SIZE * SPOT_COUNT];
} OrderList;

void orders_allowed(const Field *field, OrderKind kind, OrderList *list);

const char *order_verb(OrderKind kind);

/* What two squares alone most likely mean. */
OrderKind order_implied(const Field *field, Spot from, Spot to);

/* The verb and the squares, such as "pass e8 c10". */
void order_write(Order order, char text[ACTION_SIZE]);

/* Also reads an order without its verb or its first square, and fills in the likeliest. An order that can
 * be read may still be refused. */
bool order_read(const Field *field, const char *text, Order *order, Error *error);

/* "left", "centre" or "right" as the team sees the pitch, or a column's letter. -1 for any other word. */
int order_zone_named(Seat team, Word word);
