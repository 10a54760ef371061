/* What a review's web page carries inside it. */
#pragma once

#include "sys/embed.h"

Embedded page_board_style(void);
Embedded page_style(void);
Embedded page_script(void);
Embedded page_pieces(void);
