# What comes before a page's commands, so that they run as written but briefly, and on loopback alone.
set -euo pipefail
trap 'echo "failed: $BASH_COMMAND"' ERR
trap stop_server EXIT

server=
stop_server() {
  if [ -n "$server" ]; then
    kill -INT "$server"
    wait "$server"
    server=
  fi
}

# A server runs in the background until the page's next sandtable command.
sandtable() {
  [ "$BASHPID" != $$ ] || stop_server
  if [ $# -gt 0 ] && [ "$1" != serve ]; then
    "$PROGRAM" "$@"
    return
  fi
  XDG_DATA_HOME=$PWD "$PROGRAM" "$@" --listen "$ADDRESS" --no-browser &
  server=$!
  until curl -sf "http://$ADDRESS/healthz" >/dev/null; do
    kill -0 "$server"
    sleep 0.05
  done
}

# The install test runs these three in a fresh clone. Others run in the checkout.
go() {
  case "$*" in
    "run ./cmd/sandtable" | "install ./cmd/sandtable" | "run ./scripts/release "*) ;;
    "run ./bench growth"*) env -C "$CHECKOUT" go "$@" -program "$PROGRAM" -dir "$PWD" -for 300ms -stored 5 ;;
    "run ./bench load"*) env -C "$CHECKOUT" go "$@" -program "$PROGRAM" -dir "$PWD" -for 300ms -tables 5 -think 0s ;;
    "run ./bench sim"*) env -C "$CHECKOUT" go "$@" -program "$PROGRAM" -dir "$PWD" -for 300ms ;;
    *) env -C "$CHECKOUT" go "$@" ;;
  esac
}

# .ci/run runs these, and with them this test.
scripts/test() { grep -qx scripts/test "$CHECKOUT/.ci/run"; }
scripts/lint() { grep -qx scripts/lint "$CHECKOUT/.ci/run"; }

