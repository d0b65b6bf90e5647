// The search's parameters. Depths are in hundredths of a ply, scores in 256ths of a unit of
// log-odds, and policy in 256ths of a bit. `make gomoku-train` prints better values.
#pragma once

// Each is a name, a value, and the size of change that the tuner tries.
#define TUNING_PARAMETERS(X)                                                             \
    X(three_extension, 38, 20)     /* depth given back for having to answer a three */   \
    X(four_extension, 34, 20)      /* and a four */                                      \
    X(singular_depth, 620, 100)    /* from here, test whether one move stands alone */   \
    X(singular_margin, 24, 8)      /* by this score a ply */                             \
    X(singular_extension, 64, 25)  /* and give it this */                                \
    X(unknown_reduction, 53, 25)   /* for a position with no move in the table */        \
    X(futility_base, 6, 40)        /* a lead that needs no search */                     \
    X(futility_slope, 86, 25)      /* and its growth a ply */                            \
    X(futility_threat, 152, 60)    /* and when facing a three */                         \
    X(razor_base, 188, 60)         /* a deficit that only fours could make up */         \
    X(razor_slope, 134, 40)        /* and its growth a ply */                            \
    X(reduction_surprise, 70, 10)  /* depth taken for each bit of a move's surprise */   \
    X(reduction_late, 15, 8)       /* for log(rank) times log(depth) */                  \
    X(reduction_free, 58, 30)      /* of which this much is forgiven */                  \
    X(reduction_principal, 84, 30) /* and this on the principal line */                  \
    X(reduction_cut, 22, 30)       /* more where a cut-off was expected */               \
    X(reduction_behind, 20, 12)    /* more for each unit that the position trails */     \
    X(prune_depth, 148, 35)        /* a move reduced this far below zero is skipped */   \
    X(prune_defence, -5, 50)       /* further, when facing a three */                    \
    X(prune_lost, 268, 70)         /* further, while every move so far loses */          \
    X(history_weight, 432, 100)    /* policy for a move that always cuts off */          \
    X(history_rate, 82, 25)        /* how fast that is learned, in 1024ths a ply */      \
    X(counter_bonus, 300, 100)     /* policy for the last refutation of the same move */ \
    X(killer_bonus, 174, 100)      /* and for the last at the same ply */                \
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
