game: river
name: The Classic
description: Three of each and two seats. Halfway through, progress looks like retreat.
priests: 3
devils: 3
boat: 2
