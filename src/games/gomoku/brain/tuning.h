// The search's parameters. Depths are in hundredths of a ply, scores in 256ths of a unit of
// log-odds, and policy in 256ths of a bit. `make gomoku-train` prints better values.
#pragma once

// Each is a name, a value, and the size of change that the tuner tries.
#define TUNING_PARAMETERS(X)                                                             \
    X(three_extension, 31, 20)     /* depth given back for having to answer a three */   \
    X(four_extension, 21, 20)      /* and a four */                                      \
    X(singular_depth, 569, 100)    /* from here, test whether one move stands alone */   \
    X(singular_margin, 22, 8)      /* by this score a ply */                             \
    X(singular_extension, 78, 25)  /* and give it this */                                \
    X(unknown_reduction, 42, 25)   /* for a position with no move in the table */        \
    X(futility_base, 38, 40)       /* a lead that needs no search */                     \
    X(futility_slope, 88, 25)      /* and its growth a ply */                            \
    X(futility_threat, 102, 60)    /* and when facing a three */                         \
    X(razor_base, 140, 60)         /* a deficit that only fours could make up */         \
    X(razor_slope, 140, 40)        /* and its growth a ply */                            \
    X(reduction_surprise, 52, 10)  /* depth taken for each bit of a move's surprise */   \
    X(reduction_late, 22, 8)       /* for log(rank) times log(depth) */                  \
    X(reduction_free, 32, 30)      /* of which this much is forgiven */                  \
    X(reduction_principal, 68, 30) /* and this on the principal line */                  \
    X(reduction_cut, 38, 30)       /* more where a cut-off was expected */               \
    X(reduction_behind, 19, 12)    /* more for each unit that the position trails */     \
    X(prune_depth, 138, 35)        /* a move reduced this far below zero is skipped */   \
    X(prune_defence, 42, 50)       /* further, when facing a three */                    \
    X(prune_lost, 204, 70)         /* further, while every move so far loses */          \
    X(history_weight, 382, 100)    /* policy for a move that always cuts off */          \
    X(history_rate, 84, 25)        /* how fast that is learned, in 1024ths a ply */      \
    X(counter_bonus, 292, 100)     /* policy for the last refutation of the same move */ \
    X(killer_bonus, 187, 100)      /* and for the last at the same ply */                \
    X(aspiration, 58, 20)          /* half the first window round the last score */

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
