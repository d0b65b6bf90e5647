#!/bin/sh
# The search for missing packages, on a pretend system that lacks libcyaml.
set -eux
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

pretend() {
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/$1"
    chmod +x "$scratch/$1"
}
pretend pkg-config "[ \"\$2\" != libcyaml ] || [ -e '$scratch/installed' ]"
pretend id 'echo 1000'
pretend sudo "echo \"\$@\" >>'$scratch/installed'"
pretend apt-get 'exit 1'
export PATH="$scratch:$PATH" PKG_CONFIG=pkg-config

sh mk/needs.sh check build 2>"$scratch/said" && exit 1
grep 'Missing: libcyaml\.' "$scratch/said"
[ ! -e "$scratch/installed" ]

sh mk/needs.sh install build | grep 'sudo .*apt-get install .* libcyaml-dev$'
grep 'apt-get install .* libcyaml-dev$' "$scratch/installed"
[ -z "$(sh mk/needs.sh install build)" ]
