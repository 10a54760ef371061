#include "notation/utf8.h"

int utf8_length(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;

    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return 0;

    /* The second byte's range rules out overlong forms, surrogates and values past Unicode's end. */
    const int length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    const int lowest = bytes[0] == 0xe0 ? 0xa0 : bytes[0] == 0xf0 ? 0x90 : 0x80;
    const int highest = bytes[0] == 0xed ? 0x9f : bytes[0] == 0xf4 ? 0x8f : 0xbf;
    if (bytes[1] < lowest || bytes[1] > highest)
        return 0;
    for (int i = 2; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
    }
    return length;
}

bool utf8_is_valid(const char *text)
{
    for (int length = 1; *text != '\0'; text += length) {
        length = (unsigned char)*text < 0x80 ? 1 : utf8_length(text);
        if (length == 0)
            return false;
    }
    return true;
}

int utf8_control_length(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;

    if (bytes[0] < ' ' || bytes[0] == 0x7f)
        return 1;
    return bytes[0] == 0xc2 && bytes[1] >= 0x80 && bytes[1] < 0xa0 ? 2 : 0;
}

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
