/* The commands of luft-server. */
#pragma once

#include "server/store/db.h"
#include "sys/args/command.h"
#include "sys/files.h"

extern const Flag DATABASE_FLAG;
extern const Command SERVE_COMMAND;
extern const Command RESET_PASSWORD_COMMAND;
extern const Command RENAME_COMMAND;
extern const Command BAN_COMMAND;
extern const Command UNBAN_COMMAND;
extern const Command BACK_UP_COMMAND;

/* From the flag, or else LUFT_DATABASE, or else a file in the data folder. */
bool database_location(const Arguments *arguments, char location[PATH_SIZE], Error *error);
