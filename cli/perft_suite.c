/* `luft perft --suite`. */
#include <inttypes.h>
#include <string.h>

#include "cli/flags.h"
#include "cli/perft.h"
#include "cli/variant.h"
#include "notation/epd.h"
#include "sys/args/progress.h"
#include "sys/json.h"

typedef struct {
    const Arguments *arguments;
    const PerftRules *rules;
    Progress progress;
    int64_t passed;
    int64_t failed;
    int64_t skipped; /* with no count as shallow as --depth */
    int64_t unreadable;
    uint64_t nodes;
} Suite;

static void print_mismatch(const Suite *suite, const EpdRecord *record, PerftCount expected,
                           const PerftResult *result)
{
    const bool is_chess960 = variant_chosen(suite->arguments)->usual_dialect == DIALECT_CHESS960 ||
                             fen_needs_chess960(&record->position);

    if (flag_given(suite->arguments, &FLAG_JSON)) {
        Json json = json_begin(stdout);

        json_integer(&json, "line", record->line_number);
        json_string(&json, "fen", fen_of(&record->position).text);
        json_integer(&json, "depth", expected.depth);
        json_unsigned(&json, "expected", expected.nodes);
        json_unsigned(&json, "nodes", result->total);
        json_end_object(&json);
        return;
    }
    printf("Line %" PRId64 ": %s\nDepth %d: expected %" PRIu64 ", counted %" PRIu64 "\n", record->line_number,
           fen_of(&record->position).text, expected.depth, expected.nodes, result->total);
    perft_print_divide(result, is_chess960 ? DIALECT_CHESS960 : DIALECT_STANDARD);
}

static bool check_record(Suite *suite, const EpdRecord *record, Error *error)
{
    const int64_t deepest = flag_given(suite->arguments, &FLAG_SUITE_DEPTH)
                                ? flag_integer(suite->arguments, &FLAG_SUITE_DEPTH)
                                : MAX_PERFT_DEPTH;
    int64_t *verdict = &suite->skipped;
    PerftResult result;

    for (int i = 0; i < record->perft_count && verdict != &suite->failed; i++) {
        if (record->perft[i].depth > deepest)
            continue;
        if (!suite->rules->count(&record->position, record->perft[i].depth, perft_settings(suite->arguments),
                                 &result, error))
            return false;
        suite->nodes += result.total;
        verdict = result.total == record->perft[i].nodes ? &suite->passed : &suite->failed;
        if (verdict == &suite->failed) {
            progress_clear(&suite->progress);
            print_mismatch(suite, record, record->perft[i], &result);
        }
    }
    ++*verdict;
    return true;
}

static bool check_records(Suite *suite, TextReader *text, Error *error)
{
    /* Other generators take every castling flag at its word, and the counts are theirs. */
    EpdReader reader = {.text = text, .dialect = DIALECT_CHESS960, .finish = suite->rules->finish};
    EpdRecord record;

    for (ReadOutcome outcome; (outcome = epd_read(&reader, &record, error)) != READ_END;) {
        if (outcome == READ_OK && (record.perft_count == 0 || record.has_unread_count)) {
            error_set(error, record.has_unread_count ? "a count is not written in the form ;D1 20"
                                                     : "the position has no counts, such as ;D1 20");
            text_reader_locate(text, record.line_number, error);
            outcome = READ_BAD;
        }
        if (outcome == READ_BAD) {
            progress_clear(&suite->progress);
            program_complain(suite->arguments->program, error);
            suite->unreadable++;
        } else if (!check_record(suite, &record, error)) {
            return false;
        }
        progress_update(&suite->progress, text_reader_fraction(text));
    }
    return true;
}

static void print_totals(const Suite *suite)
{
    if (suite->skipped > 0)
        fprintf(stderr, "%" PRId64 " positions have only deeper counts, and were skipped\n", suite->skipped);
    if (flag_given(suite->arguments, &FLAG_JSON)) {
        Json json = json_begin(stdout);

        json_integer(&json, "passed", suite->passed);
        json_integer(&json, "failed", suite->failed);
        json_end_object(&json);
    } else {
        printf("%" PRId64 " passed, %" PRId64 " failed\n", suite->passed, suite->failed);
    }
}

static bool open_suite(const Suite *suite, TextReader *text, Error *error)
{
    const char *built_in = suite->rules->built_in_suite;

    if (suite->arguments->operand_count > 1)
        return FAIL(error, "--suite takes one file; give the depth with --depth N");
    if (suite->arguments->operand_count == 1)
        return text_reader_open(text, suite->arguments->operands[0], error);
    *text = text_reader_of_bytes("the built-in suite", built_in, strlen(built_in));
    return true;
}

ExitCode perft_check_suite(const Arguments *arguments, const PerftRules *rules, Error *error)
{
    Suite suite = {.arguments = arguments, .rules = rules, .progress = progress_begin("Counting")};
    const int64_t started = clock_microseconds();
    TextReader text;

    if (!open_suite(&suite, &text, error))
        return EXIT_BAD_INPUT;

    const bool checked = check_records(&suite, &text, error);
    progress_clear(&suite.progress);
    text_reader_close(&text);
    if (!checked)
        return EXIT_BAD_INPUT;
    if (suite.passed + suite.failed == 0)
        return BAD_INPUT(error, "no position was checked%s",
                         suite.skipped > 0 ? ": all the counts are deeper than --depth" : "");
    perft_print_speed(suite.nodes, started);
    print_totals(&suite);
    if (suite.unreadable > 0)
        return BAD_INPUT(error, "%" PRId64 " of the lines could not be read", suite.unreadable);
    return suite.failed > 0 ? EXIT_CHECK_FAILED : EXIT_DONE;
}
