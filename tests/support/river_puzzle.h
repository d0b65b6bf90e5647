// A game of Priests and Devils of any size, for tests.
#pragma once

#include "engine/session.h"
#include "support/scratch.h"

// It lasts until the teardown.
struct session *river_puzzle(int priests, int devils, int seats);
