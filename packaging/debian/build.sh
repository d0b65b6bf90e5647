#!/bin/sh
# Turns the files that `make deb` has installed under WORK/debian/ttyarcade into a package, which
# is left beside WORK.
#
#     build.sh WORK VERSION
set -eu
command -v dpkg-shlibdeps >/dev/null || { echo "Missing: the package dpkg-dev." >&2; exit 1; }
umask 022
source=$PWD version=$2
maintainer="${DEBFULLNAME:-The ttyarcade developers} <${DEBEMAIL:-ttyarcade@example.org}>"
root=debian/ttyarcade
documents=$root/usr/share/doc/ttyarcade
cd "$1"

sed "s/@MAINTAINER@/$maintainer/" "$source/packaging/debian/control" >debian/control
cat >debian/changelog <<END
ttyarcade ($version) unstable; urgency=medium

  * Release $version. NEWS.gz says what is new in it.

 -- $maintainer  $(date -R -u -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END

mkdir -p $root/DEBIAN $documents
install -m 644 "$source/LICENSE" $documents/copyright
gzip -9n <debian/changelog >$documents/changelog.gz
gzip -9n <"$source/CHANGELOG.md" >$documents/NEWS.gz
rm $root/usr/share/man/man6/pbrain-ttyarcade.6
gzip -9n $root/usr/share/man/man*/*
ln -s ttyarcade.6.gz $root/usr/share/man/man6/pbrain-ttyarcade.6.gz
strip --remove-section=.comment --remove-section=.note $root/usr/games/ttyarcade

dpkg-shlibdeps $root/usr/games/ttyarcade
dpkg-gencontrol -P$root
(cd $root && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build $root .. >/dev/null
echo "Made ${1%/*}/ttyarcade_${version}_$(dpkg --print-architecture).deb"
