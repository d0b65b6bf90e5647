// ttyarcade(6) against the program: its examples run, and it agrees with --help.
#include <string.h>

#include "support/console.h"

static const char *read_page(void) {
    return scratch_read(scratch_defer(realpath("man/ttyarcade.6", NULL), free));
}

static const char *next_line(const char *text) {
    const char *end = strchr(text, '\n');
    return end ? end + 1 : text + strlen(text);
}

static const char *text_between(const char *start, const char *end) {
    return scratch_format("%.*s", (int)(end - start), start);
}

static bool is_drawn_or_done(struct console *console, const void *context) {
    (void)context;
    return console->exited || (console->alternate_screen && console_shows(console, "? help"));
}

// In the scratch folder, with the program first on the PATH.
static void run_example(const char *command, const char *expected) {
    print_message("$ %s", command);
    const char *program = scratch_defer(realpath(launch_program(), NULL), free);
    const char *script = scratch_format("cd; PATH=\"%s:$PATH\"; exec %s",
                                        text_between(program, strrchr(program, '/')), command);
    struct console *console =
        console_start(&(struct launch){.program = "sh", .arguments = WORDS("-c", script)});
    console_wait_for(console, "a screen or the end", is_drawn_or_done, NULL);
    console_expect(console, expected);
    assert_int_equal(console->exited ? console_exit(console) : console_quit(console), 0);
}

// An example is a line that starts with "$ ", any here-document, and then what it prints.
static void test_the_examples_run(void **state) {
    (void)state;
    int count = 0;
    for (const char *at = read_page(); (at = strstr(at, "\n$ ")); count++) {
        const char *command = at + strlen("\n$ ");
        const char *output = next_line(command);
        if (strstr(text_between(command, output), "<<EOF"))
            output = next_line(strstr(command, "\nEOF\n") + 1);
        const char *end = output;
        while (*end && *end != '$' && *end != '.')
            end = next_line(end);
        run_example(text_between(command, output), text_between(output, end));
        at = end - 1;
    }
    assert_true(count >= 10);
}

static const char *word_at(const char *text) {
    return text_between(text, text + strspn(text, "abcdefghijklmnopqrstuvwxyz"));
}

static void test_all_that_help_names_is_in_the_manual(void **state) {
    (void)state;
    const char *page = read_page();
    const char *help = RUN("--help").out;
    for (const char *at = help; (at = strstr(at, "\n  ")); at++)
        if (at[3] != '-')
            assert_contains(page, scratch_format("\n.It Cm %s", word_at(at + 3)));
    for (const char *at = help; (at = strstr(at, " --")); at++)
        assert_contains(page, scratch_format("Fl -%s", word_at(at + 3)));
    for (const char *line = RUN("list").out; *line; line = next_line(line))
        if (*word_at(line))
            assert_contains(page, scratch_format("\n.Ss %s\n", word_at(line)));
}

static void test_all_that_the_manual_names_is_in_help(void **state) {
    (void)state;
    const char *page = read_page();
    const char *help = RUN("--help").out;
    for (const char *at = page; (at = strstr(at, "Fl -")); at++)
        assert_contains(help, scratch_format(" --%s", word_at(at + strlen("Fl -"))));
    for (const char *at = page; (at = strstr(at, "\n.It Cm ")); at++)
        assert_contains(help, scratch_format("\n  %s ", word_at(at + strlen("\n.It Cm "))));
}

static void test_help_fits_one_screen(void **state) {
    (void)state;
    int rows = 0;
    for (const char *line = RUN("--help").out; *line; line = next_line(line), rows++)
        assert_in_range(strcspn(line, "\n"), 0, 80);
    assert_in_range(rows, 10, 23);
}

static void test_the_sshd_lines_are_those_of_the_hosting_page(void **state) {
    (void)state;
    const char *lines = strstr(read_page(), "Match User");
    assert_contains(scratch_read(scratch_defer(realpath("docs/hosting.md", NULL), free)),
                    text_between(lines, strstr(lines, ".Ed")));
}

static void test_mandoc_finds_nothing_wrong(void **state) {
    (void)state;
    const struct output output = launch_run(&(struct launch){
        .program = "mandoc",
        .arguments = WORDS("-Tlint", "-Wwarning", "man/ttyarcade.6", "man/ttyarcade.5")});
    assert_string_equal(output.out, "");
    assert_int_equal(output.status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_the_examples_run),
        SCRATCH_TEST(test_all_that_help_names_is_in_the_manual),
        SCRATCH_TEST(test_all_that_the_manual_names_is_in_help),
        SCRATCH_TEST(test_help_fits_one_screen),
        SCRATCH_TEST(test_the_sshd_lines_are_those_of_the_hosting_page),
        SCRATCH_TEST(test_mandoc_finds_nothing_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
