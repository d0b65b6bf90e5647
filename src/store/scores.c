#include "store/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "games/games.h"
#include "store/files.h"
#include "store/paths.h"
#include "store/scores_file.h"

// The wait has an end, since whoever holds the lock may have been stopped with Ctrl-Z.
enum {
    LOCK_PAUSE_MS = 10,
    LOCK_ATTEMPTS = 3000,
};

enum { LONG_FILE_BYTES = 100000 };

struct word scores_unit(const struct game *game, int score) {
    const size_t length = strlen(game->score_unit);
    const bool singular = score == 1 && length > 0 && game->score_unit[length - 1] == 's';
    struct word unit;
    text_fill(unit.text, sizeof unit.text, "%.*s", (int)length - singular, game->score_unit);
    return unit;
}

bool scores_beats(const struct game *game, int a, int b) {
    return game->fewer_is_better ? a < b : a > b;
}

static int compare_tables(const struct score *a, const struct game *game, const char *level,
                          const char *rules, bool assisted) {
    if (a->game != game)
        return games_index(a->game) - games_index(game);
    int order = strcmp(a->level, level);
    if (!order)
        order = strcmp(a->rules, rules);
    return order ? order : a->assisted - assisted;
}

static int compare_table_of(const struct score *a, const struct score *b) {
    return compare_tables(a, b->game, b->level, b->rules, b->assisted);
}

static int compare_merit(const struct score *a, const struct score *b) {
    const int order = compare_table_of(a, b);
    if (order || a->score == b->score)
        return order ? order : b->stars - a->stars;
    return scores_beats(a->game, a->score, b->score) ? -1 : 1;
}

static int compare_entries(const void *first, const void *second) {
    const struct score *a = first;
    const struct score *b = second;
    int order = compare_merit(a, b);
    if (!order)
        order = strcmp(a->date, b->date);
    return order ? order : strcmp(a->replay, b->replay);
}

// Of equal scores the earlier stays ahead. The file's own order tells that better than the dates,
// which are local and only to the minute; so they are left for a file that someone has rearranged.
static void sort(struct scores *scores) {
    int sorted = 1;
    while (sorted < scores->count &&
           compare_merit(&scores->entries[sorted - 1], &scores->entries[sorted]) <= 0)
        sorted++;
    if (sorted < scores->count)
        qsort(scores->entries, (size_t)scores->count, sizeof *scores->entries, compare_entries);
}

static void score_free(struct score *score) {
    free(score->level);
    free(score->rules);
    free(score->name);
    free(score->date);
    free(score->replay);
}

static struct score score_copy(const struct score *score) {
    struct score copy = *score;
    copy.level = text_copy(score->level);
    copy.rules = text_copy(score->rules);
    copy.name = text_copy(score->name);
    copy.date = text_copy(score->date);
    copy.replay = text_copy(score->replay);
    return copy;
}

static struct scores scores_copy(const struct scores *scores) {
    struct scores copy = {memory_zeroed((size_t)scores->count, sizeof *copy.entries),
                          scores->count};
    for (int i = 0; i < scores->count; i++)
        copy.entries[i] = score_copy(&scores->entries[i]);
    return copy;
}

void scores_free(struct scores *scores) {
    for (int i = 0; i < scores->count; i++)
        score_free(&scores->entries[i]);
    free(scores->entries);
    free(scores->notice);
    *scores = (struct scores){0};
}

int scores_table_length(const struct scores *scores, int first) {
    int end = first + 1;
    while (end < scores->count && !compare_table_of(&scores->entries[end], &scores->entries[first]))
        end++;
    return end - first;
}

// The first entry of that table, or of the one that would follow it.
static int find_table(const struct scores *scores, const struct game *game, const char *level,
                      const char *rules, bool assisted) {
    int low = 0;
    for (int high = scores->count; low < high;) {
        const int middle = low + (high - low) / 2;
        if (compare_tables(&scores->entries[middle], game, level, rules, assisted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct progress scores_progress_under(const struct scores *scores, const struct game *game,
                                      const char *title, const char *rules) {
    struct progress progress = {0};
    for (int i = find_table(scores, game, title, rules, false); i < scores->count; i++) {
        const struct score *entry = &scores->entries[i];
        if (compare_tables(entry, game, title, rules, entry->assisted) != 0)
            break;
        if (entry->assisted) {
            progress.won_with_help |= entry->outcome == OUTCOME_WON;
            continue;
        }
        progress.best = progress.played ? progress.best : entry->score;
        progress.stars = entry->stars > progress.stars ? entry->stars : progress.stars;
        progress.played = true;
    }
    return progress;
}

struct progress scores_progress(const struct scores *scores, const struct level *level) {
    if (!scores->count)
        return (struct progress){0};
    char *rules = scores_rules(level);
    const struct progress progress =
        scores_progress_under(scores, level->game, level_title(level), rules);
    free(rules);
    return progress;
}

static bool wait_for_lock(int descriptor) {
    for (int attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return true;
        clock_sleep_ms(LOCK_PAUSE_MS);
    }
    errno = EBUSY;
    return false;
}

// Returns a descriptor to close, or -1. The lock has a file of its own, which is never replaced.
static int lock(const char *scores_path, struct fault *fault) {
    char *folder = paths_get(PATH_STATE);
    char *path = paths_get(PATH_SCORES_LOCK);
    int descriptor = -1;
    if (files_make_folder(folder, fault)) {
        descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (descriptor < 0 || !wait_for_lock(descriptor)) {
            files_fail(fault, scores_path, "cannot be written");
            if (descriptor >= 0)
                close(descriptor);
            descriptor = -1;
        }
    }
    free(path);
    free(folder);
    return descriptor;
}

// A damaged file is set aside only under the lock, or a sound one might have taken its place.
static enum reading read_sorted(const char *path, bool locked, struct scores *scores,
                                struct fault *fault) {
    *scores = (struct scores){0};
    const enum reading reading = scores_file_read(path, scores, fault);
    if (reading == READING_GOOD) {
        sort(scores);
        return reading;
    }
    const bool cleared = reading == READING_DAMAGED && locked && files_set_aside(path, fault);
    scores_free(scores);
    scores->notice = fault_summary(fault);
    return cleared ? READING_GOOD : reading;
}

// Ten thousand entries take a tenth of a second to parse, and each new game asks for them. So the
// latest are remembered for as long as the file is the same. Adding never trusts this.
static struct {
    pthread_mutex_t mutex;
    struct file_stamp stamp;
    struct scores scores;
} latest = {PTHREAD_MUTEX_INITIALIZER};

static void remember(const struct scores *scores, struct file_stamp stamp) {
    pthread_mutex_lock(&latest.mutex);
    scores_free(&latest.scores);
    latest.scores = scores_copy(scores);
    latest.stamp = stamp;
    pthread_mutex_unlock(&latest.mutex);
}

static bool recall(struct scores *scores, struct file_stamp stamp) {
    pthread_mutex_lock(&latest.mutex);
    const bool known = stamp.inode && files_stamp_equal(stamp, latest.stamp);
    if (known)
        *scores = scores_copy(&latest.scores);
    pthread_mutex_unlock(&latest.mutex);
    return known;
}

static struct scores load_afresh(const char *path, struct file_stamp stamp) {
    struct scores scores;
    struct fault fault;
    const enum reading reading = read_sorted(path, false, &scores, &fault);
    if (reading == READING_GOOD)
        remember(&scores, stamp);
    const int descriptor = reading == READING_DAMAGED ? lock(path, &fault) : -1;
    if (descriptor >= 0) {
        scores_free(&scores);
        read_sorted(path, true, &scores, &fault);
        close(descriptor);
    }
    return scores;
}

struct scores scores_load(void) {
    char *path = paths_get(PATH_SCORES_FILE);
    const struct file_stamp stamp = files_stamp(path);
    struct scores scores;
    if (!recall(&scores, stamp))
        scores = load_afresh(path, stamp);
    free(path);
    return scores;
}

bool scores_are_many(void) {
    char *path = paths_get(PATH_SCORES_FILE);
    const bool many = files_stamp(path).size > LONG_FILE_BYTES;
    free(path);
    return many;
}

static void remove_entry(struct scores *scores, int index) {
    struct score *entry = &scores->entries[index];
    score_free(entry);
    memmove(entry, entry + 1, (size_t)(--scores->count - index) * sizeof *entry);
}

static void insert_entry(struct scores *scores, int index, const struct score *score) {
    scores->entries = memory_resize(scores->entries, (size_t)scores->count + 1, sizeof *score);
    struct score *entry = &scores->entries[index];
    memmove(entry + 1, entry, (size_t)(scores->count++ - index) * sizeof *entry);
    *entry = score_copy(score);
}

// The last of the longest table; among tables as long as each other, the oldest such entry.
static int least_missed(const struct scores *scores) {
    int chosen = 0;
    for (int first = 0, length = 0, longest = 0; first < scores->count; first += length) {
        length = scores_table_length(scores, first);
        const int last = first + length - 1;
        if (length > longest || (length == longest && strcmp(scores->entries[last].date,
                                                             scores->entries[chosen].date) < 0)) {
            longest = length;
            chosen = last;
        }
    }
    return chosen;
}

static int place_entry(struct scores *scores, const struct score *score) {
    for (int i = scores->count - 1; i >= 0; i--)
        if (strcmp(scores->entries[i].replay, score->replay) == 0)
            remove_entry(scores, i);
    if (scores->count >= SCORES_LIMIT)
        remove_entry(scores, least_missed(scores));
    const int first = find_table(scores, score->game, score->level, score->rules, score->assisted);
    int index = first;
    while (index < scores->count && compare_merit(&scores->entries[index], score) <= 0)
        index++;
    insert_entry(scores, index, score);
    const int length = scores_table_length(scores, first);
    if (length > SCORES_PER_TABLE)
        remove_entry(scores, first + length - 1);
    return index - first < SCORES_PER_TABLE ? index - first + 1 : 0;
}

int scores_add(const struct score *score, struct scores *after, struct fault *fault) {
    char *path = paths_get(PATH_SCORES_FILE);
    *after = (struct scores){0};
    int rank = SCORES_FAILED;
    const int descriptor = lock(path, fault);
    if (descriptor >= 0) {
        const enum reading reading = read_sorted(path, true, after, fault);
        if (reading == READING_GOOD) {
            const int place = place_entry(after, score);
            rank = scores_file_write(path, after, fault) ? place : SCORES_FAILED;
            if (rank != SCORES_FAILED)
                remember(after, files_stamp(path));
        } else if (reading == READING_NEWER) {
            rank = SCORES_REFUSED;
        }
        close(descriptor);
    }
    free(path);
    return rank;
}
