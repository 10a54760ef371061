/* A script that was written against a release keeps working. */
#include "tests/support/testing.h"

#include <stdio.h>
#include <string.h>

TEST(every_released_flag_option_field_and_target_is_still_there)
{
    FILE *list = fopen("tests/cli/released-interface.txt", "r");
    char line[2048];
    int commands = 0;

    assert_non_null(list);
    while (fgets(line, sizeof line, list) != NULL) {
        char *words = strstr(line, " => ");

        if (line[0] == '#')
            continue;
        *words = '\0';
        commands++;

        const char *output = run_shell("%s", line)->out;
        for (const char *word = strtok(words + strlen(" => "), " \n"); word != NULL;
             word = strtok(NULL, " \n")) {
            const char *found = strstr(output, word);

            while (found != NULL && word[0] == '-' && strchr(" \n", found[strlen(word)]) == NULL)
                found = strstr(found + 1, word);
            if (found == NULL)
                fail_msg("%s no longer gives %s", line, word);
        }
    }
    fclose(list);
    assert_true(commands > 30);
}

RUN_TESTS(cmocka_unit_test(every_released_flag_option_field_and_target_is_still_there))
