#include "server/people/passwords.h"

#include <sodium.h>
#include <string.h>

#include "server/memory.h"

/* The least that OWASP advises. */
enum { PASSES = 2, MEMORY = 19 << 20 };

typedef struct {
    char stored_hash[PASSWORD_HASH_SIZE];
    char password[LONGEST_PASSWORD + 2]; /* one that is too long stays too long */
    char new_password[LONGEST_PASSWORD + 1];
    bool is_right;
    char new_hash[PASSWORD_HASH_SIZE];
} PasswordWork;

bool password_hash(const char *password, char hash[PASSWORD_HASH_SIZE])
{
    return crypto_pwhash_argon2id_str(hash, password, strlen(password), PASSES, MEMORY) == 0;
}

void passwords_work(Request *request)
{
    PasswordWork *work = request->work;

    work->is_right = work->stored_hash[0] == '\0' ||
                     crypto_pwhash_str_verify(work->stored_hash, work->password, strlen(work->password)) == 0;
    if (work->is_right && work->new_password[0] != '\0' && !password_hash(work->new_password, work->new_hash))
        work->new_hash[0] = '\0';
    sodium_memzero(work->password, sizeof work->password);
    sodium_memzero(work->new_password, sizeof work->new_password);
}

static bool refuse_as_busy(Call *call)
{
    return REFUSE(call, "busy", "Many people are signing in just now. Try again in a moment.");
}

static bool refuse_as_wrong(Call *call)
{
    return REFUSE(call, "wrong-password", "The name or the password is wrong.");
}

bool passwords_settle(Call *call, int64_t player, const char *password, const char *new_password)
{
    PasswordWork *work = call->request->work;
    const char *stored_hash = "";

    if (new_password != NULL &&
        (strlen(new_password) < SHORTEST_PASSWORD || strlen(new_password) > LONGEST_PASSWORD))
        return REFUSE(call, "bad-password", "A password has %d to %d characters.", SHORTEST_PASSWORD,
                      LONGEST_PASSWORD);
    if (!call_take_allowance(call, RATE_PASSWORDS))
        return false;
    if (password != NULL) {
        Rows row = DB_QUERY(call->db, "SELECT password FROM players WHERE id = $1", db_integer(player));

        stored_hash = rows_text(&row);
    }
    if (stored_hash == NULL)
        return refuse_as_wrong(call);
    if (work != NULL) {
        /* The password may have been changed meanwhile. */
        if (!work->is_right || strcmp(work->stored_hash, stored_hash) != 0)
            return refuse_as_wrong(call);
        return new_password == NULL || work->new_hash[0] != '\0' || refuse_as_busy(call);
    }
    if (queue_length(&call->referee->passwords.waiting) >= MOST_WAITING_PASSWORDS)
        return refuse_as_busy(call);
    work = call->request->work = NEW(PasswordWork);
    COPY_TEXT(work->stored_hash, stored_hash);
    COPY_TEXT(work->password, password);
    COPY_TEXT(work->new_password, new_password);
    return false;
}

const char *passwords_new_hash(const Call *call)
{
    return ((const PasswordWork *)call->request->work)->new_hash;
}
