# A theme takes each colour that it leaves out from this one, whose colours are built in.
# `man 5 ttyarcade` lists them.
description: Middle tones on the terminal's own background, dark or light.
