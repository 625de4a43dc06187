"""Writes the bindings from include/skua/*.h. Run it from the project's root: python3 bindings/generate."""

import argparse
import sys
from pathlib import Path

import emit_c
import emit_csharp
import emit_godot
import emit_typescript
import emit_weapon_json
from clang_ast import DialectError
from parse import read_api
from text import Files

# Everything in these folders is generated, so anything else there is left over.
FOLDERS = ["include/skua/c", "bindings/c/generated"]


def differences(files: Files, folders: list[str]) -> list[Path]:
    present = {str(path): path for folder in folders for path in Path(folder).glob("*")}
    paths = {**present, **{name: Path(name) for name in files}}
    return [path for name, path in paths.items() if not path.exists() or path.read_text("utf-8") != files.get(name)]


def write(files: Files, folders: list[str]) -> None:
    for path in differences(files, folders):
        if str(path) in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(files[str(path)], "utf-8")
        else:
            path.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the committed C files are out of date")
    check = parser.parse_args().check
    try:
        api = read_api(Path("include/skua"))
    except DialectError as error:
        sys.exit(str(error))
    committed = emit_c.files(api) | emit_weapon_json.cpp_files(api)
    if check and (stale := differences(committed, FOLDERS)):
        sys.exit("\n".join(f"{path}: out of date; run ./dev bindings" for path in stale))
    write(committed, FOLDERS)
    write(emit_csharp.files(api) | emit_weapon_json.csharp_files(api), [emit_csharp.FOLDER])
    write(emit_godot.files(api), [emit_godot.FOLDER])
    write(emit_typescript.files(api), [emit_typescript.FOLDER])


main()
