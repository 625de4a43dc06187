#!/usr/bin/env bash
# The README's command prints what the README shows.
set -euo pipefail

shown=$(sed -n '/^\$ build\/skua /,/^```/p' README.md)
read -ra arguments <<<"${shown%%$'\n'*}"
diff <(sed '1d;$d' <<<"$shown") <("$1" "${arguments[@]:2}")
