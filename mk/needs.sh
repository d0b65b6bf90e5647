#!/bin/sh
# Finds what is missing for building, or for testing too, and names it or installs it.
#
#     needs.sh check|install build|test
set -eu
action=$1 purpose=$2
: "${CC:=cc}" "${PKG_CONFIG:=pkg-config}"

# A need is a program, or a library as pkg-config knows it. Then come its packages, joined by +.
#   for    kind     need        apt-get            dnf             pacman    apk           brew
needs='
    build  compiler cc          gcc+libc6-dev      gcc             gcc       build-base    gcc
    build  finder   pkg-config  pkg-config         pkgconf         pkgconf   pkgconf       pkgconf
    build  library  ncursesw    libncurses-dev     ncurses-devel   ncurses   ncurses-dev   ncurses
    build  library  yaml-0.1    libyaml-dev        libyaml-devel   libyaml   yaml-dev      libyaml
    build  library  libcyaml    libcyaml-dev       libcyaml-devel  libcyaml  libcyaml-dev  libcyaml
    test   library  cmocka      libcmocka-dev      libcmocka-devel cmocka    cmocka-dev    cmocka
    test   library  vterm       libvterm-dev       libvterm-devel  libvterm  libvterm-dev  libvterm
    test   program  ssh         openssh-client     openssh-clients openssh   openssh       openssh
    test   program  sshd        openssh-server     openssh-server  openssh   openssh       openssh
    test   program  mandoc      mandoc             mandoc          mandoc    mandoc        mandoc'

has_program() {
    PATH=$PATH:/usr/sbin:/sbin command -v "$1" >/dev/null
}

is_present() {
    case $1 in
    compiler) echo '#include <stdio.h>' | $CC -E - >/dev/null 2>&1 ;;
    finder) has_program "$PKG_CONFIG" ;;
    library) "$PKG_CONFIG" --exists "$2" 2>/dev/null ;;
    program) has_program "$2" ;;
    esac
}

manager=
for candidate in apt-get dnf pacman apk brew; do
    if has_program $candidate; then
        manager=$candidate
        break
    fi
done

missing='' packages=''
while read -r use kind need apt dnf pacman apk brew; do
    [ "$use" = build ] || [ "$use" = "$purpose" ] || continue
    is_present "$kind" "$need" && continue
    missing="$missing $need"
    case $manager in
    apt-get) packages="$packages $apt" ;;
    dnf) packages="$packages $dnf" ;;
    pacman) packages="$packages $pacman" ;;
    apk) packages="$packages $apk" ;;
    brew) packages="$packages $brew" ;;
    esac
done <<END
$needs
END
[ -n "$missing" ] || exit 0

packages=$(echo "$packages" | tr + ' ')
sudo=
[ "$(id -u)" = 0 ] || sudo='sudo '
case $manager in
apt-get) command="${sudo}apt-get update; ${sudo}apt-get install -y --no-install-recommends$packages" ;;
dnf) command="${sudo}dnf install -y$packages" ;;
pacman) command="${sudo}pacman -S --needed --noconfirm$packages" ;;
apk) command="${sudo}apk add$packages" ;;
brew) command="brew install$packages" ;;
*)
    echo "Missing:$missing. Install them, with their development files, and try again." >&2
    exit 1
    ;;
esac

if [ "$action" = check ]; then
    printf 'Missing:%s. This installs what is needed:\n    %s\n' "$missing" "$command" >&2
    exit 1
fi
printf 'Missing:%s. Running:\n    %s\n' "$missing" "$command"
DEBIAN_FRONTEND=noninteractive sh -c "$command"
exec sh "$0" check "$purpose"
