// Measuring a running program, for the benchmarks. What the kernel counts is read from Linux's
// /proc, and is 0 elsewhere.
#pragma once

#include "support/console.h"

// How often any of its threads has gone to sleep.
long gauge_wakeups(pid_t pid);

// A figure in kB from /proc/PID/FILE, such as "VmHWM" from "status".
long gauge_memory_kb(pid_t pid, const char *file, const char *key);

double gauge_cpu_ms(pid_t pid);

double gauge_ms_since(int64_t start_us);

// From sending the keys until the screen shows the text.
double gauge_keys_to_text_ms(struct console *console, const char *keys, const char *text);

// Sorts the values.
double gauge_median(double *values, int count);
