#!/usr/bin/env bash
# the npm package: its style, and its tarball in an empty folder, under Node, TypeScript and Vite
source scripts/common.sh

need chromium
tarball=$PWD/dist/$(bash scripts/package/npm.sh | tail -n 1)
root=$PWD package=$PWD/bindings/javascript
npm --prefix "$package" run --silent check &
style=$!

game=$(mktemp -d)
trap 'rm -rf "$game"' EXIT
cp examples/javascript/*.js "$package"/tests/* "$game"
save_test_weapon "$game/torpedo.json"
cd "$game"
echo '{ "type": "module" }' >package.json
npm install --silent --offline --no-audit "$tarball"
node missile.js | tee node.txt
node space_shooter.js
for released in "$root"/tests/released/programs/*/game.js; do node --input-type=module <"$released"; done
node package.test.js >tests.txt || { cat tests.txt && false; }
"$package/node_modules/.bin/tsc" --noEmit --strict --module nodenext --lib es2021 types.ts

echo '<script type="module" src="./missile.js"></script>' >index.html
"$package/node_modules/.bin/vite" build --base ./ --logLevel error
# Chromium will not start as root with its sandbox on.
as_root=()
((EUID != 0)) || as_root=(--no-sandbox)
chromium --headless "${as_root[@]}" --disable-background-networking --allow-file-access-from-files --enable-logging=stderr \
  --user-data-dir="$game/browser" --dump-dom "file://$game/dist/index.html" >browser.txt 2>&1
grep -qF "$(cat node.txt)" browser.txt || { cat browser.txt && false; }
echo "Bundled by Vite, Chromium agrees."
wait "$style"
