#include "support/gauge.h"

#include <stdio.h>
#include <string.h>

#include "store/files.h"

// The number after the key at the start of a line.
static long read_figure(const char *path, const char *key) {
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    long figure = 0;
    for (char line[256]; !figure && fgets(line, sizeof line, file);)
        if (strncmp(line, key, strlen(key)) == 0)
            figure = strtol(line + strlen(key) + (*key != '\0'), NULL, 10);
    fclose(file);
    return figure;
}

static long sum_over_threads(pid_t pid, const char *file, const char *key) {
    struct file_list threads = files_list(scratch_format("/proc/%d/task", (int)pid), "");
    long sum = 0;
    for (int i = 0; i < threads.count; i++)
        sum += read_figure(scratch_format("%s/%s", threads.paths[i], file), key);
    files_list_free(&threads);
    return sum;
}

long gauge_wakeups(pid_t pid) {
    return sum_over_threads(pid, "status", "voluntary_ctxt_switches");
}

long gauge_memory_kb(pid_t pid, const char *file, const char *key) {
    return read_figure(scratch_format("/proc/%d/%s", (int)pid, file), key);
}

double gauge_cpu_ms(pid_t pid) {
    return (double)sum_over_threads(pid, "schedstat", "") / 1e6;
}

double gauge_ms_since(int64_t start_us) {
    return (double)(launch_now_us() - start_us) / 1000;
}

double gauge_keys_to_text_ms(struct console *console, const char *keys, const char *text) {
    const int64_t start_us = launch_now_us();
    console_send(console, keys);
    console_expect(console, text);
    return gauge_ms_since(start_us);
}

static int compare_values(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double gauge_median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare_values);
    return values[count / 2];
}
