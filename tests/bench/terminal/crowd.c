// A hundred guests playing snake at once, through a real OpenSSH server on loopback.
#include <stdio.h>
#include <unistd.h>

#include "store/files.h"
#include "support/gauge.h"
#include "support/sshd.h"

enum {
    PLAYERS = 100,
    PLAY_MS = 10000,
    TURN_MS = 500,
};

static struct console *players[PLAYERS];

static void serve_all(void) {
    for (int i = 0; i < PLAYERS; i++)
        console_pump(players[i], 0);
}

// The copies of the program are sshd's children, so they are found by the file that they run.
static int find_copies(pid_t *pids) {
    const uint64_t program = files_stamp(launch_program()).inode;
    struct file_list processes = files_list("/proc", "");
    int count = 0;
    for (int i = 0; i < processes.count && count < PLAYERS; i++)
        if (files_stamp(scratch_format("%s/exe", processes.paths[i])).inode == program)
            pids[count++] = (pid_t)strtol(files_base_name(processes.paths[i]), NULL, 10);
    files_list_free(&processes);
    return count;
}

static double total_cpu_ms(const pid_t *pids, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += gauge_cpu_ms(pids[i]);
    return sum;
}

// Returns the bytes that reached all the players.
static double play(void) {
    size_t bytes = 0;
    for (int turn = 0; turn < PLAY_MS / TURN_MS; turn++) {
        for (int i = 0; i < PLAYERS; i++) {
            bytes -= players[i]->from_program.count;
            console_send(players[i], turn % 2 ? RIGHT_KEY : DOWN_KEY);
        }
        for (const int64_t start_us = launch_now_us(); gauge_ms_since(start_us) < TURN_MS;) {
            usleep(20000);
            serve_all();
        }
        for (int i = 0; i < PLAYERS; i++)
            bytes += players[i]->from_program.count;
    }
    return (double)bytes;
}

static void measure(void **state) {
    (void)state;
    const struct sshd server = sshd_start("--kiosk play snake --set wrap=true");
    for (int i = 0; i < PLAYERS; i++)
        players[i] = sshd_connect(&server, "anyone", NULL);
    for (int i = 0; i < PLAYERS; i++)
        console_expect(players[i], "Ready");

    pid_t pids[PLAYERS];
    const int count = find_copies(pids);
    const int64_t start_us = launch_now_us();
    const double cpu_before_ms = total_cpu_ms(pids, count);
    const double bytes = play();
    const double cpu_ms = total_cpu_ms(pids, count) - cpu_before_ms;
    const double wall_ms = gauge_ms_since(start_us);
    long memory_kb = 0;
    for (int i = 0; i < count; i++)
        memory_kb += gauge_memory_kb(pids[i], "smaps_rollup", "Pss");

    double times[PLAYERS];
    for (int i = 0; i < PLAYERS; i++) {
        serve_all();
        times[i] = gauge_keys_to_text_ms(players[i], "?", "In every game");
        console_send(players[i], "q" RIGHT_KEY);
    }
    const double median = gauge_median(times, PLAYERS);
    printf("%d players: %.1f%% of one core and %.0f MB for the games, %.0f bytes a second each\n"
           "key to screen through SSH: median %.1f ms, worst %.1f ms\n",
           count, 100 * cpu_ms / wall_ms, (double)memory_kb / 1024,
           bytes * 1000 / wall_ms / PLAYERS, median, times[PLAYERS - 1]);
    for (int i = 0; i < PLAYERS; i++)
        console_send(players[i], CTRL_C);
    for (int i = 0; i < PLAYERS; i++)
        console_exit(players[i]);
}

int main(void) {
    const struct CMUnitTest runs[] = {SCRATCH_TEST(measure)};
    return cmocka_run_group_tests(runs, NULL, NULL);
}
