/* Each line is a socket's number and its message. @G and @C stand for the last game and code that were seen.
 */
#include "tests/fuzz/fuzz.h"

#include <assert.h>

#include "server/value.h"
#include "tests/server/in_process.h"

static void check_replies(const Referee *referee)
{
    for (const Link *link = referee->outbox.items.first; link != NULL; link = link->next) {
        const Reply *reply = (const Reply *)link;
        Value *value = value_parse(
            &(TextBuffer){.data = (char *)reply->bytes + REPLY_HEADROOM, .length = reply->length});

        assert(value != NULL);
        value_free(value);
    }
    assert(!referee->is_failing);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Referee *referee = referee_with_two_accounts();
    const char *const end = (const char *)data + size;
    char game[TOKEN_SIZE] = "";
    char code[TOKEN_SIZE] = "";
    TextBuffer message = {0};

    for (const char *at = (const char *)data; at < end; at += at < end) {
        const int socket = (unsigned char)*at++ % 3;

        for (text_buffer_clear(&message); at < end && *at != '\n'; at++) {
            if (*at == '@' && at + 1 < end)
                text_buffer_add(&message, "%s", *++at == 'G' ? game : code);
            else
                text_buffer_append(&message, at, 1);
        }
        submit(referee, REQUEST_SOCKET_MESSAGE, socket, message.data, message.length);
        check_replies(referee);
        find_text(last_reply(referee), "id", game);
        find_text(last_reply(referee), "code", code);
    }
    assert(coins_add_up(referee));
    text_buffer_free(&message);
    referee_destroy(referee);
    return 0;
}
