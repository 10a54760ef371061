#pragma once

#define LUFT_VERSION "1.0"
