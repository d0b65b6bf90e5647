game: river
name: Two by Two
description: The puzzle at its smallest. Who can safely bring the boat back?
priests: 2
devils: 2
boat: 2
