#!/bin/sh
# make install, the completions in each shell that is here, and make uninstall.
# shellcheck disable=SC2016 # what is quoted is for the other shells
set -eux
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix="$scratch/my prefix"
share=$prefix/share
export HOME="$scratch" PATH="$prefix/bin:$PATH"
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME MAKEFLAGS DESTDIR BINDIR DATADIR MANDIR

run_make() {
    ${MAKE:-make} --old-file=all BUILD="${TTYARCADE%/*}" "$@"
}

run_make install PREFIX="$prefix"
(cd / && ttyarcade solve river --json) | grep '"won"'
printf 'START 15\nEND\n' | pbrain-ttyarcade | grep OK
ttyarcade check "$share"/ttyarcade/levels/river/*.yaml "$share/ttyarcade/config.yaml"
ls "$share/man/man6/ttyarcade.6" "$share/man/man5/ttyarcade.5" "$share"/ttyarcade/*.schema.json

offers() {
    wanted=$1
    shift
    "$share/ttyarcade/candidates" ttyarcade "$@" | cut -f 1 | grep -Fx -- "$wanted"
}
offers solve ''
offers river --seed 1 play ''
offers '<files>' check a.yaml ''
offers --runs solve river --
offers the-classic play river --level ''
offers boat= play river --set ''
offers snake.speed= --set ''
offers rule=renju play gomoku --set rule=
offers lcd --theme ''
offers --runs play river -- && exit 1

if command -v bash; then
    bash -c '. "$0"; COMP_LINE="ttyarcade play maze --set ai=fl" COMP_POINT=31 COMP_WORDBREAKS="= "
        _ttyarcade ttyarcade fl =; echo "${COMPREPLY[@]}"' \
        "$share/bash-completion/completions/ttyarcade" | grep -x flood
fi
if command -v zsh; then
    zsh -fc '_describe() { print -l $whole }; _files() { : }
        words=(ttyarcade play ""); CURRENT=3; source $0' "$share/zsh/site-functions/_ttyarcade" |
        grep '^gomoku:'
fi
if command -v fish; then
    fish --no-config -c 'source $argv[1]; complete -C "ttyarcade demo micro"' \
        "$share/fish/vendor_completions.d/ttyarcade.fish" | grep '^microsnake'
fi

run_make uninstall PREFIX="$prefix"
[ -z "$(find "$prefix" -mindepth 1)" ]

run_make install DESTDIR="$scratch/stage" PREFIX=/usr
grep -F "'/usr/share/ttyarcade/candidates'" "$scratch/stage/usr/share/zsh/site-functions/_ttyarcade"
touch "$scratch/stage/usr/bin/another"
run_make uninstall DESTDIR="$scratch/stage" PREFIX=/usr
[ "$(cd "$scratch/stage" && find . -mindepth 2 | tr '\n' ' ')" = './usr/bin ./usr/bin/another ' ]
