#include "server/status.h"

#include "games/registry.h"
#include "server/people/accounts.h"
#include "sys/version.h"

bool route_about(Call *call)
{
    json_string(&call->json, "server", "luft");
    json_string(&call->json, "version", LUFT_VERSION);
    json_begin_array(&call->json, "variants");
    for (const GameRules *const *rules = GAMES; *rules != NULL; rules++)
        json_string(&call->json, NULL, (*rules)->name);
    json_end_array(&call->json);
    if (call->player.id == 0 || call->player.is_banned)
        json_null(&call->json, "player");
    else
        accounts_write_player(call);
    return true;
}

bool route_health(Call *call)
{
    json_string(&call->json, "status", "ok");
    return !call->referee->is_failing || REFUSE(call, "storage-failed", "The database cannot be written.");
}

bool route_metrics(Call *call)
{
    Referee *referee = call->referee;
    const Metrics *metrics = &referee->metrics;
    const struct {
        const char *name;
        const char *type;
        double value;
        const char *help;
    } lines[] = {
        {"requests_total", "counter", (double)metrics->requests, "Requests and socket messages."},
        {"refusals_total", "counter", (double)metrics->refusals, "Those that were refused."},
        {"actions_total", "counter", (double)metrics->actions, "Actions in games."},
        {"finished_games_total", "counter", (double)metrics->finished_games, "Games that ended here."},
        {"commits_total", "counter", (double)metrics->commits, "Transactions that wrote."},
        {"commit_seconds_total", "counter", (double)metrics->commit_microseconds / 1e6, "Time in commits."},
        {"storage_failures_total", "counter", (double)metrics->failures, "Transactions that failed."},
        {"sockets", "gauge", metrics->sockets, "Open WebSockets."},
        {"open_games", "gauge", metrics->open_games, "Games that are waiting or running."},
        {"waiting_requests", "gauge", queue_length(&referee->inbox), "Requests for the next batch."},
        {"waiting_bots", "gauge", queue_length(&referee->bots.waiting), "Bots that wait for a thread."},
    };

    if (!call_answer_with_text(call, "text/plain; version=0.0.4"))
        return false;
    for (int i = 0; i < COUNT_OF(lines); i++)
        text_buffer_add(&call->text, "# HELP luft_%s %s\n# TYPE luft_%s %s\nluft_%s %.15g\n", lines[i].name,
                        lines[i].help, lines[i].name, lines[i].type, lines[i].name, lines[i].value);
    return true;
}

bool route_test_clock(Call *call)
{
    int64_t duration = 0;

    if (!call->referee->settings.has_test_clock)
        return REFUSE(call, "not-found", "There is no such route.");
    if (!call_integer(call, "advance", 0, 1000 * (Milliseconds)DAY, &duration))
        return false;
    referee_advance(call->referee, duration);
    json_integer(&call->json, "now", call->referee->date);
    return true;
}
