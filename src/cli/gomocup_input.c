#include "cli/gomocup_input.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

// Returns false if nothing has arrived.
static bool refill(struct gomocup_input *input, bool wait) {
    struct pollfd source = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&source, 1, wait ? -1 : 0) <= 0)
        return false;
    const ssize_t count = read(STDIN_FILENO, input->unread, sizeof input->unread);
    input->ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    input->unread_start = 0;
    input->unread_end = count > 0 ? (size_t)count : 0;
    return true;
}

static void end_line(struct gomocup_input *input) {
    while (input->length > 0 && input->line[input->length - 1] == ' ')
        input->length--;
    input->line[input->length] = '\0';
    input->complete = input->length > 0;
}

static char plain_lower_case(char byte) {
    if (byte == '\t')
        return ' ';
    if (byte >= 'A' && byte <= 'Z')
        return (char)(byte - 'A' + 'a');
    return (char)(byte >= ' ' && byte <= '~' ? byte : '?');
}

static void take_byte(struct gomocup_input *input, char byte) {
    const char plain = plain_lower_case(byte);
    if (byte == '\n' || byte == '\r')
        end_line(input);
    else if ((input->length > 0 || plain != ' ') && input->length < sizeof input->line - 1)
        input->line[input->length++] = plain;
}

const char *gomocup_input_peek(struct gomocup_input *input, bool wait) {
    while (!input->complete) {
        if (input->unread_start < input->unread_end) {
            take_byte(input, input->unread[input->unread_start++]);
        } else if (input->ended) {
            end_line(input);
            break;
        } else if (!refill(input, wait) && !wait) {
            break;
        }
    }
    return input->complete ? input->line : NULL;
}

void gomocup_input_drop(struct gomocup_input *input) {
    input->length = 0;
    input->complete = false;
}
