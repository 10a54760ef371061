#include "coach/old_notes.h"

#include <string.h>

#include "coach/review_words.h"
#include "notation/san.h"

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool starts_with_any(const char *text, const char *const starts[])
{
    while (*starts != NULL && !starts_with(text, *starts))
        starts++;
    return *starts != NULL;
}

/* Where the next one starts, or the end of the text. */
static const char *after_sentence(const char *text)
{
    const char *stop = strstr(text, ". ");

    return stop != NULL ? stop + 2 : text + strlen(text);
}

static void erase(TextBuffer *comment, const char *start, const char *end)
{
    char *gap = comment->data + (start - comment->data);

    memmove(gap, end, strlen(end) + 1);
    comment->length -= (size_t)(end - start);
    if (comment->length > 0 && comment->data[comment->length - 1] == ' ')
        comment->data[--comment->length] = '\0';
}

/* Finds "Blunder (+0.20 to -3.10). ", and returns where it starts. */
static const char *find_heading(const char *text, const char *title)
{
    for (const char *found = text; (found = strstr(found, title)) != NULL; found++) {
        const char *open = found + strlen(title);
        const char *close = strchr(open, ')');

        if (starts_with(open, " (") && strchr("+-#WB", open[2]) != NULL && close != NULL &&
            starts_with(close, "). "))
            return found;
    }
    return NULL;
}

/* The sentence that names the better move ends an explanation. Returns that move's text, or NULL. */
static const char *better_move_in(const char *sentence)
{
    static const char *const MISSES[] = {"It misses ", "It also misses ", NULL};
    static const char *const VERDICTS[] = {" was better", " keeps ", " limits the damage", NULL};
    const char *second_word = sentence + strcspn(sentence, " ");

    if (starts_with_any(sentence, MISSES))
        return strstr(sentence, "misses ") + strlen("misses ");
    return starts_with_any(second_word, VERDICTS) && !starts_with(sentence, "It ") ? sentence : NULL;
}

/* Release 1.0 could go on after that sentence. */
static const char *after_afterthoughts(const char *text)
{
    static const char *const STARTS[] = {"The point is the ",
                                         "It stops the ",
                                         "It meets the threat of the ",
                                         "It gives the king on ",
                                         "It removes the ",
                                         "It draws the ",
                                         "Castling puts the king on ",
                                         "That wins the ",
                                         "That levels the material",
                                         "In all, the line wins ",
                                         "Every other move lets the ",
                                         "The knight comes into play from ",
                                         "The bishop comes into play from ",
                                         "The pawn goes to ",
                                         "The pawn takes a place in the centre on ",
                                         "By moving to ",
                                         NULL};
    static const char *const DEEDS[] = {" was attacked by the ",
                                        " steps out of check from the ",
                                        " blocks the check from the ",
                                        " ends the check by taking the ",
                                        " takes the ",
                                        " goes to ",
                                        " goes on to become a ",
                                        NULL};

    for (;; text = after_sentence(text)) {
        const char *on = strstr(text, " on ");
        const bool names_piece = starts_with(text, "The ") && on != NULL &&
                                 on - text <= (int)strlen("The knight") && strlen(on) > strlen(" on a1");

        if (!starts_with_any(text, STARTS) && !(names_piece && starts_with_any(on + strlen(" on a1"), DEEDS)))
            return text;
    }
}

static void remove_glyph(PgnNode *node, Glyph glyph)
{
    int kept = 0;

    for (int i = 0; i < node->glyph_count; i++) {
        if (node->glyphs[i] != glyph)
            node->glyphs[kept++] = node->glyphs[i];
    }
    node->glyph_count = (uint8_t)kept;
}

static bool is_untouched(const PgnGame *game, PgnIndex first)
{
    for (PgnIndex at = first; at != PGN_ROOT; at = game->nodes[at].next) {
        const PgnNode *node = &game->nodes[at];

        if (node->comment.length + node->lead_in.length + node->glyph_count > 0 ||
            (at != first && node->alternative != PGN_ROOT))
            return false;
    }
    return true;
}

static bool names_move(const char *text, const char *end, const char *san)
{
    for (const char *found = text; (found = strstr(found, san)) != NULL && found < end; found++) {
        if ((found == text || found[-1] == ' ') && strchr(" ,.", found[strlen(san)]) != NULL)
            return true;
    }
    return false;
}

/* Ours was added last, starts with a move that the sentence names, and has no notes. */
static void remove_variation(PgnGame *game, PgnIndex node, const Position *position, const char *named,
                             const char *end)
{
    PgnIndex before_ours = PGN_ROOT;

    for (PgnIndex at = node; game->nodes[at].alternative != PGN_ROOT; at = game->nodes[at].alternative) {
        const PgnIndex first = game->nodes[at].alternative;
        const Move move = game->nodes[first].move;

        if (move != NO_MOVE && is_untouched(game, first) &&
            names_move(named, end, san_of(position, move).text))
            before_ours = at;
    }
    if (before_ours != PGN_ROOT)
        game->nodes[before_ours].alternative = game->nodes[game->nodes[before_ours].alternative].alternative;
}

static void remove_verdict(PgnGame *game, PgnIndex node, const Position *position, const MarkWords *mark)
{
    TextBuffer *comment = &game->nodes[node].comment;
    const char *start = find_heading(text_buffer_text(comment), mark->title);

    for (const char *sentence = start; sentence != NULL && *sentence != '\0';
         sentence = after_sentence(sentence)) {
        const char *better = better_move_in(sentence);

        if (better != NULL) {
            remove_variation(game, node, position, better, after_sentence(sentence));
            remove_glyph(&game->nodes[node], mark->nag);
            erase(comment, start, after_afterthoughts(after_sentence(sentence)));
            return;
        }
    }
}

static void remove_praise(PgnNode *node, const MarkWords *praise)
{
    const char *start = find_heading(text_buffer_text(&node->comment), praise->title);

    if (start == NULL)
        return;
    remove_glyph(node, praise->nag);
    erase(&node->comment, start, after_sentence(after_sentence(start)));
}

static void remove_score(TextBuffer *comment)
{
    const char *start = strstr(text_buffer_text(comment), "[%eval ");
    const char *end = start != NULL ? strchr(start, ']') : NULL;

    if (end != NULL)
        erase(comment, start, end + 1 + (end[1] == ' '));
}

static void remove_summary(TextBuffer *comment)
{
    static const char *const STARTS[] = {"Stopped early: the first ", "White: accuracy ", "White: no moves",
                                         "Black: accuracy ",          "Black: no moves",  NULL};

    for (const char *const *start = STARTS; *start != NULL; start++) {
        for (const char *found; (found = strstr(text_buffer_text(comment), *start)) != NULL;)
            erase(comment, found, after_sentence(found));
    }
}

void old_notes_remove(PgnGame *game)
{
    const char *annotator = pgn_tag(game, "Annotator");
    const char *lead = text_buffer_text(&game->nodes[PGN_ROOT].comment);
    Position position = game->record.start;

    if (strstr(lead, "White: accuracy ") == NULL && strstr(lead, "Black: accuracy ") == NULL &&
        strstr(lead, "White: no moves") == NULL)
        return;
    remove_summary(&game->nodes[PGN_ROOT].comment);
    for (PgnIndex node = game->nodes[PGN_ROOT].next; node != PGN_ROOT; node = game->nodes[node].next) {
        for (Mark mark = MARK_INACCURACY; mark < MARK_COUNT; mark++)
            remove_verdict(game, node, &position, &MARK_WORDS[mark]);
        for (Praise praise = PRAISE_GREAT; praise < PRAISE_COUNT; praise++)
            remove_praise(&game->nodes[node], &PRAISE_WORDS[praise]);
        /* Under another annotator's name the scores may be theirs. */
        if (annotator != NULL && starts_with(annotator, "Luft "))
            remove_score(&game->nodes[node].comment);
        pgn_advance(&position, game->nodes[node].move);
    }
}
