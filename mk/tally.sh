#!/bin/sh
# Runs tests and counts their cases from cmocka's lines.
#
#     tally.sh run LOG COMMAND...    runs one test program, and prints its whole log if it fails
#     tally.sh total LOG...          prints "N passed, N failed", and fails if any did
set -u

# A case that started but did not end well has failed, which covers a crash. So has a program that
# exits badly with no failed case (a leak, say). One with no cases, such as a script, is one case.
count() {
    awk '
        /^\[ RUN      \]/ { started++ }
        /^\[       OK \]/ { ok++ }
        /^\[  SKIPPED \] [0-9]+ test/ { unrun += $4 }
        /^exit status [0-9]+$/ {
            bad = started - ok - unrun
            if ($3 != 0 && bad <= 0) bad = 1
            if ($3 == 0 && started == 0) ok = 1
            passed += ok; failed += bad; skipped += unrun
            started = ok = unrun = 0
        }
        END {
            if (skipped) print skipped " skipped"
            print passed + 0 " passed, " failed + 0 " failed"
            exit failed > 0 || passed + skipped == 0
        }' "$@" </dev/null
}

action=$1
shift
if [ "$action" = total ]; then
    count "$@"
    exit
fi

log=$1
shift
CMOCKA_MESSAGE_OUTPUT=stdout "$@" >"$log" 2>&1 </dev/null
printf '\nexit status %d\n' $? >>"$log"
if count "$log" >/dev/null; then
    echo "ok   $*"
else
    cat "$log"
    echo "FAIL $*"
fi
