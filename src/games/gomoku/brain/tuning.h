// The search's parameters. Depths are in hundredths of a ply, scores in 256ths of a unit of
// log-odds, and policy in 256ths of a bit. `make gomoku-train` prints better values.
#pragma once

// Each is a name, a value, and the size of change that the tuner tries.
#define TUNING_PARAMETERS(X)                                                             \
    X(three_extension, 39, 20)     /* depth given back for having to answer a three */   \
    X(four_extension, 34, 20)      /* and a four */                                      \
    X(singular_depth, 588, 100)    /* from here, test whether one move stands alone */   \
    X(singular_margin, 25, 8)      /* by this score a ply */                             \
    X(singular_extension, 78, 25)  /* and give it this */                                \
    X(unknown_reduction, 57, 25)   /* for a position with no move in the table */        \
    X(futility_slope, 89, 25)      /* a lead, for each ply, that needs no search */      \
    X(futility_threat, 170, 60)    /* more when facing a three */                        \
    X(razor_base, 186, 60)         /* a deficit that only fours could make up */         \
    X(razor_slope, 142, 40)        /* and its growth a ply */                            \
    X(reduction_surprise, 68, 10)  /* depth taken for each bit of a move's surprise */   \
    X(reduction_late, 16, 8)       /* for log(rank) times log(depth) */                  \
    X(reduction_free, 56, 30)      /* of which this much is forgiven */                  \
    X(reduction_principal, 80, 30) /* and this on the principal line */                  \
    X(reduction_cut, 32, 30)       /* more where a cut-off was expected */               \
    X(reduction_behind, 29, 12)    /* more for each unit that the position trails */     \
    X(prune_depth, 159, 35)        /* a move reduced this far below zero is skipped */   \
    X(prune_lost, 297, 70)         /* further, while every move so far loses */          \
    X(history_weight, 496, 100)    /* policy for a move that always cuts off */          \
    X(history_rate, 86, 25)        /* how fast that is learned, in 1024ths a ply */      \
    X(counter_bonus, 291, 100)     /* policy for the last refutation of the same move */ \
    X(killer_bonus, 210, 100)      /* and for the last at the same ply */                \
    X(aspiration, 50, 20)          /* half the first window round the last score */

struct tuning {
#define X(name, value, step) int name;
    TUNING_PARAMETERS(X)
#undef X
};

static inline struct tuning tuning_default(void) {
#define X(name, value, step) .name = (value),
    return (struct tuning){TUNING_PARAMETERS(X)};
#undef X
}
