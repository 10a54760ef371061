#include "sys/utf8.h"

void utf8_append(TextBuffer *buffer, uint32_t character)
{
    static const uint8_t LEAD_BITS[] = {0, 0, 0xc0, 0xe0, 0xf0};
    char bytes[4];

    if (character >= 0xd800 && character <= 0xdfff)
        character = 0xfffd;

    const int length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (int i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(LEAD_BITS[length] | character);
    text_buffer_append(buffer, bytes, (size_t)length);
}

uint32_t character_from_windows_1252(uint8_t byte)
{
    static const uint16_t FROM_0X80[32] = {0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021,
                                           0x02c6, 0x2030, 0x0160, 0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd,
                                           0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
                                           0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};

    return byte >= 0x80 && byte < 0xa0 ? FROM_0X80[byte - 0x80] : byte;
}
