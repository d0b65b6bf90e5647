game: river
name: The Third Seat
description: Two seats could never do it. Mind who shares the boat.
priests: 4
devils: 4
boat: 3
