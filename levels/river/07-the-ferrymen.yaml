game: river
name: The Ferrymen
description: With four seats, one patient pair can carry any number of others.
priests: 8
devils: 8
boat: 4
