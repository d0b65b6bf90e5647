game: river
name: No Empty Seats
description: Par needs a full boat on every trip over, and only one plan manages it.
priests: 5
devils: 4
boat: 5
