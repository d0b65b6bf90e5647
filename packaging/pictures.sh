#!/bin/sh
# Photographs the program in a real xterm, for the README. It needs Debian's xvfb, xterm,
# xfonts-base, imagemagick and gifsicle.
#
#     pictures.sh PROGRAM FOLDER
set -eu
program=$1 folder=$2
scratch=$(mktemp -d)
server='' window=''
trap 'kill $window $server 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
mkdir -p "$folder"

# The server keeps its screen in a file, so taking a frame is only a copy.
Xvfb -displayfd 3 -noreset -nocursor -screen 0 1000x700x24 -fbdir "$scratch" \
    3>"$scratch/display" 2>/dev/null &
server=$!
until [ -s "$scratch/display" ]; do
    kill -0 $server
    sleep 0.1
done
DISPLAY=:$(cat "$scratch/display")
export DISPLAY LC_ALL=C.UTF-8
unset NO_COLOR XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME

# film NAME SECONDS-TO-WAIT FRAMES ARGUMENT...
film() {
    name=$1 delay=$2 frames=$3
    shift 3
    HOME=$scratch xterm -tn xterm-256color -fa '' -fn "-misc-fixed-medium-r-normal--$font-iso10646-1" \
        -geometry "$size+8+8" -b 8 -bw 0 -bg '#14141a' -fg '#d8d8d8' -e "$program" --seed 7 "$@" &
    window=$!
    sleep "$delay"
    for frame in $(seq -w "$frames"); do
        cp "$scratch/Xvfb_screen0" "$scratch/$name-$frame.xwd"
        sleep 0.12
    done
    kill $window
    wait $window || true
    window=''
    convert "$scratch/$name-$frame.xwd" -trim +repage +dither -colors 128 -strip "PNG8:$folder/$name.png"
}

# Bitmap fonts, because their blocks meet without seams.
size=80x24 font=20-200-75-75-c-100
film menu 9 1
size=120x36 font=14-130-75-75-c-70
film snake-3d 7 20 demo snake --level the-pond --set view=3d
film maze 6 24 demo maze --set width=23 --set height=15
film gomoku 9 20 demo gomoku --set strength=7 --set motion=false
film river 5 28 demo river

for name in snake-3d maze gomoku river; do
    convert -delay 12 "$scratch/$name"-*.xwd -trim +repage +dither -colors 64 "$scratch/$name.gif"
done
gifsicle -O3 --no-warnings --loop --colors 128 -o "$folder/arcade.gif" \
    "$scratch/snake-3d.gif" "$scratch/maze.gif" "$scratch/gomoku.gif" "$scratch/river.gif"
du -k "$folder"/*
