#include "cli/gomocup_input.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static void end_line(struct gomocup_input *input) {
    while (input->end > input->whole && input->queue[input->end - 1] == ' ')
        input->end--;
    if (input->end > input->whole)
        input->queue[input->end++] = '\0';
    input->whole = input->end;
}

static char plain_lower_case(char byte) {
    if (byte == '\t')
        return ' ';
    if (byte >= 'A' && byte <= 'Z')
        return (char)(byte - 'A' + 'a');
    return (char)(byte >= ' ' && byte <= '~' ? byte : '?');
}

static void take_byte(struct gomocup_input *input, char byte) {
    static const char padding[] = " \t\xef\xbb\xbf"; // the last three are a byte order mark
    const size_t length = input->end - input->whole;
    if (byte == '\n' || byte == '\r')
        end_line(input);
    else if (length > 0 ? length < GOMOCUP_LINE_SIZE : !strchr(padding, byte))
        input->queue[input->end++] = plain_lower_case(byte);
}

// Reads once, if there is room in the queue.
static void refill(struct gomocup_input *input, int wait_ms) {
    char bytes[GOMOCUP_LINE_SIZE];
    struct pollfd source = {.fd = STDIN_FILENO, .events = POLLIN};
    const size_t queued = input->end - input->start;
    if (input->ended || queued + sizeof bytes >= sizeof input->queue ||
        poll(&source, 1, wait_ms) <= 0)
        return;
    memmove(input->queue, &input->queue[input->start], queued);
    input->whole -= input->start;
    input->end = queued;
    input->start = 0;

    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    for (ssize_t i = 0; i < count; i++)
        take_byte(input, bytes[i]);
    input->ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    if (input->ended)
        end_line(input);
}

const char *gomocup_input_peek(struct gomocup_input *input) {
    while (input->start == input->whole && !input->ended)
        refill(input, -1);
    return input->start < input->whole ? &input->queue[input->start] : NULL;
}

void gomocup_input_drop(struct gomocup_input *input) {
    input->start += strlen(&input->queue[input->start]) + 1;
}

const char *gomocup_input_look_ahead(struct gomocup_input *input) {
    refill(input, 0);
    for (size_t at = input->start; at < input->whole; at += strlen(&input->queue[at]) + 1)
        if (!gomocup_after_word(&input->queue[at], "info"))
            return &input->queue[at];
    return NULL;
}

const char *gomocup_after_word(const char *line, const char *word) {
    const size_t length = strlen(word);
    if (strncmp(line, word, length) != 0 || (line[length] != ' ' && line[length] != '\0'))
        return NULL;
    return &line[length + strspn(&line[length], " ")];
}
