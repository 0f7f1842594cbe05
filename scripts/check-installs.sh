#!/usr/bin/env bash
# Installs the last commit outside the checkout, from `npm pack` and from a git URL, and sees each serve the game.
set -euo pipefail
repo=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT

serves() {
  local line url
  exec 3< <(PORT=0 DATA_DIR="$work/data" LOG_LEVEL=error exec "$1")
  server=$!
  while read -r -t 60 line <&3 && [[ ! $line =~ http://[^\ ]+ ]]; do :; done
  url=${BASH_REMATCH[0]}
  [[ $(curl -fsS "$url/") == *'/assets/'* ]]
  # A draft needs the worker thread's file too.
  [[ $(curl -fsS "$url/api/rooms" -d '{"game":"arena","options":{"mode":"draft"}}') == *hostToken* ]]
  kill "$server"
  wait "$server"
  server=
}

git clone -q "$repo" "$work/clone"
(cd "$work/clone" && npm pack --silent --pack-destination "$work" >/dev/null)
npm install --silent --global --prefix "$work/packed" "$work"/*.tgz
serves "$work/packed/bin/tiny-robots"
echo 'The packed install serves the game.'

mkdir "$work/project"
(cd "$work/project" && echo '{}' >package.json && npm install --silent "git+file://$repo")
serves "$work/project/node_modules/.bin/tiny-robots"
echo 'The install from git serves the game.'
