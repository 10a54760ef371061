#include "play/campaign.h"

#include <string.h>

#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/session/session.h"
#include "cli/store/profile.h"
#include "sys/json.h"
#include "sys/numbers.h"

static const Flag FLAG_LIST = {"list", FLAG_IS_SWITCH, .help = "Only show the road and your stars"};
static const Flag FLAG_FOR_KIDS = {"kids", FLAG_IS_SWITCH,
                                   .help = "Plain words, and a warning before a slip"};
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
} CampaignState;

static void warn(void *context, const Error *error)
{
    const CampaignState *campaign = context;

    if (campaign->terminal != NULL)
        terminal_warn(campaign->terminal, error);
    else
        program_complain(campaign->arguments->program, error);
}

static void load_stars(CampaignState *campaign)
{
    Profile profile;
    Error error;

    if (!profile_load(&campaign->store, &profile, &error))
        store_warn(&campaign->store, &error);
    campaign_load_stars(&profile, campaign->stars);
}

static void keep_best_stars(Profile *profile, void *context)
{
    campaign_keep_stars(profile, ((const CampaignState *)context)->stars);
}

static int total_stars(const CampaignState *campaign)
{
    int total = 0;

    for (int i = 0; i < CAMPAIGN_STAGES; i++)
        total += campaign->stars[i];
    return total;
}

static void describe_road(const CampaignState *campaign, TextBuffer *text)
{
    static const char *const STARS[MOST_STARS + 1] = {"open", "*", "**", "***"};

    for (int i = 0; i < CAMPAIGN_STAGES; i++)
        text_buffer_add(text, "%c %2d  %-13s %-16s %4d  %-26s %s\n", i == campaign->index ? '>' : ' ', i + 1,
                        CAMPAIGN[i].place, CAMPAIGN[i].opponent, CAMPAIGN[i].elo, CAMPAIGN[i].idea,
                        i <= campaign_frontier(campaign->stars) ? STARS[campaign->stars[i]] : "locked");
    text_buffer_add(text, "%d of %d stars: one for a win, one for no hints, one for no undo.",
                    total_stars(campaign), CAMPAIGN_STAGES * MOST_STARS);
}

static void show_road(const CampaignState *campaign)
{
    TextBuffer text = {0};

    describe_road(campaign, &text);
    if (campaign->terminal != NULL)
        terminal_page(campaign->terminal, TITLE, text_buffer_text(&text));
    else
        printf("%s\n\n%s\n", TITLE, text_buffer_text(&text));
    text_buffer_free(&text);
}

static void print_json(const CampaignState *campaign)
{
    for (int i = 0; i < CAMPAIGN_STAGES; i++) {
        Json json = json_begin(stdout);

        campaign_write_stage(i, campaign->stars, &json);
        json_end_object(&json);
    }
}

static void award(CampaignState *campaign, int stars)
{
    Error error;

    campaign->stars[campaign->index] = max_int(campaign->stars[campaign->index], stars);
    if (!profile_update(&campaign->store, keep_best_stars, campaign, &error)) {
        error_add_context(&error, "your stars cannot be saved");
        store_warn(&campaign->store, &error);
    }
    terminal_say(campaign->terminal, TONE_GOOD, "%d of %d stars.%s", stars, MOST_STARS,
                 stars < MOST_STARS ? " For all three, win without hints or undo." : "");
}

/* Piped input is not asked, so that the result stays the last line. */
static void offer(CampaignState *campaign, int index, const char *question)
{
    static const Choice CHOICES[] = {{"yes", "y ok next"}, {"stay here", "n no stay"}, {0}};

    if (!terminal_is_full_screen(campaign->terminal))
        return;

    const Reply answer =
        terminal_ask(campaign->terminal, &(Question){.prompt = question, .choices = CHOICES});
    campaign->goes_on = answer.kind == ANSWER_CHOICE && answer.choice == 0;
    if (campaign->goes_on)
        campaign->index = index;
    if (campaign->goes_on || answer.kind == ANSWER_LINE)
        terminal_put_back(campaign->terminal, campaign->goes_on ? "quit" : answer.text);
}

static void on_finished(void *context, const Match *match)
{
    CampaignState *campaign = context;
    const int stars = campaign_stars(&CAMPAIGN[campaign->index], match);
    const int next = campaign->index + 1;

    if (stars == 0) {
        terminal_say(campaign->terminal, TONE_PLAIN, "Only a win counts here.");
        offer(campaign, campaign->index, "Begin this stage again?");
        return;
    }
    award(campaign, stars);
    if (next == CAMPAIGN_STAGES) {
        terminal_say(campaign->terminal, TONE_GOOD, "You have reached the sea, with %d of %d stars!",
                     total_stars(campaign), CAMPAIGN_STAGES * MOST_STARS);
        return;
    }
    terminal_say(campaign->terminal, TONE_GOOD, "Stage %d is open: %s, where %s is waiting.", next + 1,
                 CAMPAIGN[next].place, CAMPAIGN[next].opponent);
    offer(campaign, next, "Travel on?");
}

static bool find_match(CampaignState *campaign, bool restarts, GameId *id, Match *match, Error *error)
{
    const CampaignStage *stage = &CAMPAIGN[campaign->index];
    char event[NAME_SIZE];

    campaign_name_event(stage, event);
    if (!restarts && saved_game_resume(&campaign->store, (GameFilter){.event = event}, id, match, error))
        return true;
    match_free(match);
    *id = game_id_new();
    return campaign_begin_for(stage, flags_seed(campaign->arguments),
                              flag_given(campaign->arguments, &FLAG_FOR_KIDS), match, error);
}

static bool play_stage(CampaignState *campaign, bool restarts, Error *error)
{
    const CampaignStage *stage = &CAMPAIGN[campaign->index];
    char title[NOTE_SIZE];
    char command[NOTE_SIZE];
    const SessionOptions options = {.title = title,
                                    .welcome = stage->lesson,
                                    .resume_command = command,
                                    .finished = on_finished,
                                    .context = campaign};
    Match match = {0};
    GameId id;

    snprintf(title, sizeof title, "%d. %s", campaign->index + 1, stage->idea);
    snprintf(command, sizeof command, "luft campaign %d", campaign->index + 1);
    campaign->goes_on = false;

    const bool played = find_match(campaign, restarts, &id, &match, error) &&
                        session_run(campaign->terminal, &campaign->store, &match, id, &options, error);
    match_free(&match);
    return played;
}

static bool travel(CampaignState *campaign, Error *error)
{
    saved_games_tidy(&campaign->store, false);
    campaign->terminal = terminal_open(error);
    if (campaign->terminal == NULL)
        return false;
    if (campaign->arguments->operand_count == 0)
        show_road(campaign);

    bool played = play_stage(campaign, flag_given(campaign->arguments, &FLAG_RESTART), error);
    while (played && campaign->goes_on)
        played = play_stage(campaign, true, error);
    terminal_close(campaign->terminal);
    return played;
}

static bool choose_stage(CampaignState *campaign, Error *error)
{
    const Arguments *arguments = campaign->arguments;
    const int frontier = campaign_frontier(campaign->stars);
    int64_t number = min_int(frontier + 1, CAMPAIGN_STAGES);

    if (arguments->operand_count > 1)
        return FAIL(error, "campaign takes one stage, so '%.40s' is one too many", arguments->operands[1]);
    if (arguments->operand_count == 1 &&
        !(parse_integer(arguments->operands[0], &number) && number >= 1 && number <= CAMPAIGN_STAGES))
        return FAIL(error, "a stage is a number from 1 to %d, not '%.40s'", CAMPAIGN_STAGES,
                    arguments->operands[0]);
    campaign->index = (int)number - 1;
    return campaign->index <= frontier ||
           FAIL(error, "stage %d is not open yet: win stage %d first", (int)number, frontier + 1);
}

static ExitCode run_campaign(const Arguments *arguments, Error *error)
{
    CampaignState campaign = {.arguments = arguments};

    store_open(&campaign.store, (StoreListener){&campaign, warn});
    load_stars(&campaign);

    bool done = choose_stage(&campaign, error);
    if (done && flag_given(arguments, &FLAG_JSON))
        print_json(&campaign);
    else if (done && flag_given(arguments, &FLAG_LIST))
        show_road(&campaign);
    else if (done)
        done = travel(&campaign, error);
    store_close(&campaign.store);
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
    .flags = {&FLAG_LIST, &FLAG_RESTART, &FLAG_FOR_KIDS, &FLAG_JSON, &FLAG_SEED},
    .run = run_campaign,
};
