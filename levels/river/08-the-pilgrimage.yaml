game: river
name: The Pilgrimage
description: A great crowd, a small boat, and only four ways to make par.
priests: 12
devils: 11
boat: 3
