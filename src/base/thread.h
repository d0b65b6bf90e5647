// A job on another thread.
#pragma once

#include <pthread.h>
#include <stdbool.h>

struct thread {
    pthread_t id;
    bool running;
};

// On a host that is out of threads the job is done here and now: a pause is better than no answer.
void thread_start(struct thread *thread, void *(*job)(void *argument), void *argument);

// Waits for the job, if there is one.
void thread_join(struct thread *thread);
