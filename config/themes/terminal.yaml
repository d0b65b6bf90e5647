description: The terminal's own sixteen colours.
background: default
text: default
muted: grey
faint: grey
accent: cyan
good: green
warning: yellow
bad: red
frame: grey

wall: blue
floor: grey
player: green
head: bright-green
food: red
plan: cyan
walker: yellow
trail: cyan
dead_end: grey
exit: green
monster: magenta
item: yellow
led: red

board: yellow
board_line: grey
black_stone: black
white_stone: bright-white
cursor: blue

water: blue
bank: green
boat: yellow
priest: default
devil: red

hue_1: red
hue_2: yellow
hue_3: green
hue_4: blue
hue_5: magenta
hue_6: cyan
