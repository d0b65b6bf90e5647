// The search's parameters. Depths are in hundredths of a ply, scores in 256ths of a unit of
// log-odds, and policy in 256ths of a bit. `make gomoku-train` prints better values.
#pragma once

// Each is a name, a value, and the size of change that the tuner tries.
#define TUNING_PARAMETERS(X)                                                             \
    X(three_extension, 37, 20)     /* depth given back for having to answer a three */   \
    X(four_extension, 39, 20)      /* and a four */                                      \
    X(singular_depth, 559, 100)    /* from here, test whether one move stands alone */   \
    X(singular_margin, 23, 8)      /* by this score a ply */                             \
    X(singular_extension, 72, 25)  /* and give it this */                                \
    X(unknown_reduction, 48, 25)   /* for a position with no move in the table */        \
    X(futility_base, 37, 40)       /* a lead that needs no search */                     \
    X(futility_slope, 78, 25)      /* and its growth a ply */                            \
    X(futility_threat, 142, 60)    /* and when facing a three */                         \
    X(razor_base, 154, 60)         /* a deficit that only fours could make up */         \
    X(razor_slope, 132, 40)        /* and its growth a ply */                            \
    X(reduction_surprise, 58, 10)  /* depth taken for each bit of a move's surprise */   \
    X(reduction_late, 19, 8)       /* for log(rank) times log(depth) */                  \
    X(reduction_free, 43, 30)      /* of which this much is forgiven */                  \
    X(reduction_principal, 63, 30) /* and this on the principal line */                  \
    X(reduction_cut, 39, 30)       /* more where a cut-off was expected */               \
    X(reduction_behind, 16, 12)    /* more for each unit that the position trails */     \
    X(prune_depth, 124, 35)        /* a move reduced this far below zero is skipped */   \
    X(prune_defence, 27, 50)       /* further, when facing a three */                    \
    X(prune_lost, 246, 70)         /* further, while every move so far loses */          \
    X(history_weight, 378, 100)    /* policy for a move that always cuts off */          \
    X(history_rate, 70, 25)        /* how fast that is learned, in 1024ths a ply */      \
    X(counter_bonus, 255, 100)     /* policy for the last refutation of the same move */ \
    X(killer_bonus, 182, 100)      /* and for the last at the same ply */                \
    X(aspiration, 49, 20)          /* half the first window round the last score */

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
