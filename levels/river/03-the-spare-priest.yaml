game: river
name: The Spare Priest
description: One priest more than the devils is just enough slack to find a rhythm.
priests: 4
devils: 3
boat: 2
