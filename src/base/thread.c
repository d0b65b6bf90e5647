#include "base/thread.h"

// Some C libraries give a thread far too little for a deep search.
enum { STACK_BYTES = 8 << 20 };

void thread_start(struct thread *thread, void *(*job)(void *argument), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    thread->running = pthread_create(&thread->id, &attributes, job, argument) == 0;
    pthread_attr_destroy(&attributes);
    if (!thread->running)
        job(argument);
}

void thread_join(struct thread *thread) {
    if (thread->running)
        pthread_join(thread->id, NULL);
    thread->running = false;
}
