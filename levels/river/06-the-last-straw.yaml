game: river
name: The Last Straw
description: Five pairs are the most that three seats can ever carry.
priests: 5
devils: 5
boat: 3
