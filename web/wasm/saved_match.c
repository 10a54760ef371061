#include "web/wasm/saved_match.h"

#include "play/match_text.h"
#include "play/setup.h"

bool request_match(const Request *request, Match *match, Error *error)
{
    return match_read(request_string(request, "match"), match, error);
}

bool reply_buffer(TextBuffer *text, const char *key, Json *reply, Error *error)
{
    const bool is_whole = !text->failed;

    json_string(reply, key, text_buffer_text(text));
    text_buffer_free(text);
    return is_whole || FAIL(error, "out of memory");
}

bool reply_match(const Match *match, Json *reply, Error *error)
{
    TextBuffer text = {0};

    match_write(match, &text);
    return reply_buffer(&text, "match", reply, error);
}

EXPORTED_CALL(match_new)
{
    const MatchRequest choices = {.variant = request_text(request, "variant"),
                                  .level = request_text(request, "level"),
                                  .elo = (int)request_integer(request, "elo", 0),
                                  .two_players = request_flag(request, "two_players"),
                                  .side = request_text(request, "side"),
                                  .clock = request_text(request, "clock"),
                                  .hints = (int)request_integer(request, "hints", USUAL_HINTS),
                                  .kids = request_flag(request, "kids"),
                                  .position = request_text(request, "position"),
                                  .moves = request_text(request, "moves"),
                                  .option = request_text(request, "option"),
                                  .seed = (uint64_t)request_integer(request, "seed", 0)};
    Match match;
    const bool done = match_set_up(&match, &choices, error) && reply_match(&match, reply, error);

    match_free(&match);
    return done;
}
