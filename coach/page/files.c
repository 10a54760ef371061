#include "coach/page/files.h"

EMBED_FILE(page_board_style, "coach/page/board.css");
EMBED_FILE(page_style, "coach/page/style.css");
EMBED_FILE(page_script, "coach/page/script.js");
EMBED_FILE(page_pieces, "coach/page/pieces.svg");
