#include "play/campaign.h"

#include <string.h>

#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/session/session.h"
#include "cli/store/profile.h"
#include "sys/json.h"
#include "sys/numbers.h"

static const Flag FLAG_LIST = {"list", FLAG_IS_SWITCH, .help = "Only show the road and your stars"};
static const Flag FLAG_RESTART = {"restart", FLAG_IS_SWITCH,
                                  .help = "Begin the stage again, instead of going on with its saved game"};

static const char TITLE[] = "The Southern Campaign";

typedef struct {
    const Arguments *arguments;
    Store store;
    Terminal *terminal; /* NULL until a stage is played */
    int stars[CAMPAIGN_STAGES];
    int index; /* of the stage in hand */
    bool goes_on;
} Journey;

static Counter counter_of(int index)
{
    Counter counter = {0};

    snprintf(counter.name, sizeof counter.name, "campaign.%s", CAMPAIGN[index].key);
    return counter;
}

static void warn(void *context, const Error *error)
{
    const Journey *journey = context;

    if (journey->terminal != NULL)
        terminal_warn(journey->terminal, error);
    else
        program_complain(journey->arguments->program, error);
}

static void load_stars(Journey *journey)
{
    Profile profile;
    Error error;

    if (!profile_load(&journey->store, &profile, &error))
        store_warn(&journey->store, &error);
    for (int i = 0; i < CAMPAIGN_STAGES; i++)
        journey->stars[i] = (int)clamp_int64(profile_get(&profile, counter_of(i).name), 0, MOST_STARS);
}

static void keep_best_stars(Profile *profile, void *context)
{
    const Journey *journey = context;

    for (int i = 0; i < CAMPAIGN_STAGES; i++) {
        if (journey->stars[i] > profile_get(profile, counter_of(i).name))
            profile_set(profile, counter_of(i).name, journey->stars[i]);
    }
}

static int total_stars(const Journey *journey)
{
    int total = 0;

    for (int i = 0; i < CAMPAIGN_STAGES; i++)
        total += journey->stars[i];
    return total;
}

static void describe_road(const Journey *journey, TextBuffer *text)
{
    static const char *const STARS[MOST_STARS + 1] = {"open", "*", "**", "***"};

    for (int i = 0; i < CAMPAIGN_STAGES; i++)
        text_buffer_add(text, "%c %2d  %-13s %-16s %4d  %-26s %s\n", i == journey->index ? '>' : ' ', i + 1,
                        CAMPAIGN[i].place, CAMPAIGN[i].opponent, CAMPAIGN[i].elo, CAMPAIGN[i].idea,
                        i <= campaign_frontier(journey->stars) ? STARS[journey->stars[i]] : "locked");
    text_buffer_add(text, "%d of %d stars: one for a win, one for no hints, one for no undo.",
                    total_stars(journey), CAMPAIGN_STAGES * MOST_STARS);
}

static void show_road(const Journey *journey)
{
    TextBuffer text = {0};

    describe_road(journey, &text);
    if (journey->terminal != NULL)
        terminal_page(journey->terminal, TITLE, text_buffer_text(&text));
    else
        printf("%s\n\n%s\n", TITLE, text_buffer_text(&text));
    text_buffer_free(&text);
}

static void print_json(const Journey *journey)
{
    for (int i = 0; i < CAMPAIGN_STAGES; i++) {
        Json json = json_begin(stdout);

        json_integer(&json, "stage", i + 1);
        json_string(&json, "place", CAMPAIGN[i].place);
        json_string(&json, "opponent", CAMPAIGN[i].opponent);
        json_integer(&json, "rating", CAMPAIGN[i].elo);
        json_string(&json, "idea", CAMPAIGN[i].idea);
        json_string(&json, "side", CAMPAIGN[i].seat == SEAT_FIRST ? "white" : "black");
        json_string(&json, "fen", CAMPAIGN[i].fen[0] != '\0' ? CAMPAIGN[i].fen : NULL);
        json_string(&json, "opening", CAMPAIGN[i].opening);
        json_boolean(&json, "open", i <= campaign_frontier(journey->stars));
        json_integer(&json, "stars", journey->stars[i]);
        json_end_object(&json);
    }
}

static void award(Journey *journey, int stars)
{
    Error error;

    journey->stars[journey->index] = max_int(journey->stars[journey->index], stars);
    if (!profile_update(&journey->store, keep_best_stars, journey, &error)) {
        error_add_context(&error, "your stars cannot be saved");
        store_warn(&journey->store, &error);
    }
    terminal_say(journey->terminal, TONE_GOOD, "%d of %d stars.%s", stars, MOST_STARS,
                 stars < MOST_STARS ? " For all three, win without hints or undo." : "");
}

/* Piped input is not asked, so that the result stays the last line. */
static void offer(Journey *journey, int index, const char *question)
{
    static const Choice CHOICES[] = {{"yes", "y ok next"}, {"stay here", "n no stay"}, {0}};

    if (!terminal_is_full_screen(journey->terminal))
        return;

    const Answer answer =
        terminal_ask(journey->terminal, &(Question){.prompt = question, .choices = CHOICES});
    journey->goes_on = answer.kind == ANSWER_CHOICE && answer.choice == 0;
    if (journey->goes_on)
        journey->index = index;
    if (journey->goes_on || answer.kind == ANSWER_LINE)
        terminal_put_back(journey->terminal, journey->goes_on ? "quit" : answer.text);
}

static void on_finished(void *context, const Match *match)
{
    Journey *journey = context;
    const int stars = campaign_stars(&CAMPAIGN[journey->index], match);
    const int next = journey->index + 1;

    if (stars == 0) {
        terminal_say(journey->terminal, TONE_PLAIN, "Only a win counts here.");
        offer(journey, journey->index, "Begin this stage again?");
        return;
    }
    award(journey, stars);
    if (next == CAMPAIGN_STAGES) {
        terminal_say(journey->terminal, TONE_GOOD, "You have reached the sea, with %d of %d stars!",
                     total_stars(journey), CAMPAIGN_STAGES * MOST_STARS);
        return;
    }
    terminal_say(journey->terminal, TONE_GOOD, "Stage %d is open: %s, where %s is waiting.", next + 1,
                 CAMPAIGN[next].place, CAMPAIGN[next].opponent);
    offer(journey, next, "Travel on?");
}

static bool find_match(Journey *journey, bool restarts, GameId *id, Match *match, Error *error)
{
    const CampaignStage *stage = &CAMPAIGN[journey->index];
    char event[NAME_SIZE];

    campaign_name_event(stage, event);
    if (!restarts && saved_game_resume(&journey->store, (GameFilter){.event = event}, id, match, error))
        return true;
    match_free(match);
    *id = game_id_new();
    return campaign_begin(stage, flags_seed(journey->arguments), match, error);
}

static bool play_stage(Journey *journey, bool restarts, Error *error)
{
    const CampaignStage *stage = &CAMPAIGN[journey->index];
    char title[NOTE_SIZE];
    char command[NOTE_SIZE];
    const SessionOptions options = {.title = title,
                                    .welcome = stage->lesson,
                                    .resume_command = command,
                                    .finished = on_finished,
                                    .context = journey};
    Match match = {0};
    GameId id;

    snprintf(title, sizeof title, "%d. %s", journey->index + 1, stage->idea);
    snprintf(command, sizeof command, "luft campaign %d", journey->index + 1);
    journey->goes_on = false;

    const bool played = find_match(journey, restarts, &id, &match, error) &&
                        session_run(journey->terminal, &journey->store, &match, id, &options, error);
    match_free(&match);
    return played;
}

static bool travel(Journey *journey, Error *error)
{
    saved_games_tidy(&journey->store, false);
    journey->terminal = terminal_open(error);
    if (journey->terminal == NULL)
        return false;
    if (journey->arguments->operand_count == 0)
        show_road(journey);

    bool played = play_stage(journey, flag_given(journey->arguments, &FLAG_RESTART), error);
    while (played && journey->goes_on)
        played = play_stage(journey, true, error);
    terminal_close(journey->terminal);
    return played;
}

static bool choose_stage(Journey *journey, Error *error)
{
    const Arguments *arguments = journey->arguments;
    const int frontier = campaign_frontier(journey->stars);
    int64_t number = min_int(frontier + 1, CAMPAIGN_STAGES);

    if (arguments->operand_count > 1)
        return FAIL(error, "campaign takes one stage, so '%.40s' is one too many", arguments->operands[1]);
    if (arguments->operand_count == 1 &&
        !(parse_integer(arguments->operands[0], &number) && number >= 1 && number <= CAMPAIGN_STAGES))
        return FAIL(error, "a stage is a number from 1 to %d, not '%.40s'", CAMPAIGN_STAGES,
                    arguments->operands[0]);
    journey->index = (int)number - 1;
    return journey->index <= frontier ||
           FAIL(error, "stage %d is not open yet: win stage %d first", (int)number, frontier + 1);
}

static ExitCode run_campaign(const Arguments *arguments, Error *error)
{
    Journey journey = {.arguments = arguments};

    store_open(&journey.store, (StoreListener){&journey, warn});
    load_stars(&journey);

    bool done = choose_stage(&journey, error);
    if (done && flag_given(arguments, &FLAG_JSON))
        print_json(&journey);
    else if (done && flag_given(arguments, &FLAG_LIST))
        show_road(&journey);
    else if (done)
        done = travel(&journey, error);
    store_close(&journey.store);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command CAMPAIGN_COMMAND = {
    .name = "campaign",
    .operands = "[STAGE]",
    .summary = "Learn chess on a road of stages, one idea at a time",
    .details = "Shows the road and plays your next stage, or any earlier STAGE again. A win opens\n"
               "the next. Every move is saved, and the same command goes on with the game.",
    .examples = "luft campaign\n"
                "luft campaign --list\n"
                "luft campaign 1 --restart",
    .flags = {&FLAG_LIST, &FLAG_RESTART, &FLAG_JSON, &FLAG_SEED},
    .run = run_campaign,
};
