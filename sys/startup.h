#pragma once

/* Makes Windows behave as other systems do: arguments and console output are UTF-8, escape sequences work,
 * and piped bytes pass unchanged. Elsewhere it does nothing. `main` calls it first. */
void startup_prepare(int *argc, char ***argv);
