"""Writes the .meta file that Unity needs beside each file and folder of a package. Usage: unity_meta.py PACKAGE

Unity ignores a file without one in a package that it cannot write to, such as a tarball or a git URL. Each GUID
comes from the file's path, so it is the same in every release, and scenes keep their components.
"""

import hashlib
import sys
from pathlib import Path

IMPORTERS = {".cs": "MonoImporter", ".asmdef": "AssemblyDefinitionImporter", ".md": "TextScriptImporter"}
# For each native library: its player's platform and processor, and the editor's system if it is used there.
PLUGINS = {
    "Plugins/x86_64/libskua.so": ("Standalone: Linux64", "x86_64", "Linux"),
    "Plugins/aarch64/libskua.so": ("EmbeddedLinux: EmbeddedLinux", "ARM64", None),
    "Plugins/x86_64/skua.dll": ("Standalone: Win64", "x86_64", "Windows"),
    "Plugins/macOS/libskua.dylib": ("Standalone: OSXUniversal", "AnyCPU", "OSX"),
}


def platform_entry(platform: str, is_enabled: bool, settings: dict[str, str]) -> list[str]:
    opening = ["  - first:", f"      {platform}", "    second:", f"      enabled: {int(is_enabled)}"]
    lines = [f"        {key}: {value}" for key, value in settings.items()]
    return [*opening, "      settings:" if lines else "      settings: {}", *lines]


def plugin_importer(platform: str, processor: str, editor: str | None) -> list[str]:
    in_editor = {"CPU": processor, "DefaultValueInitialized": "true", "OS": editor or "AnyOS"}
    return [
        *["PluginImporter:", "  externalObjects: {}", "  serializedVersion: 2", "  isPreloaded: 0", "  platformData:"],
        *platform_entry("Any: ", False, {}),
        *platform_entry("Editor: Editor", editor is not None, in_editor),
        *platform_entry(platform, True, {"CPU": processor}),
    ]


def importer_of(path: Path, name: str) -> list[str]:
    if path.is_dir():
        return ["folderAsset: yes", "DefaultImporter:", "  externalObjects: {}"]
    if name.startswith("Plugins/"):
        return plugin_importer(*PLUGINS[name])
    importer = "PackageManifestImporter" if name == "package.json" else IMPORTERS[path.suffix]
    return [f"{importer}:", "  externalObjects: {}", *["  serializedVersion: 2"] * (path.suffix == ".cs")]


def main() -> None:
    package = Path(sys.argv[1])
    for path in sorted(package.rglob("*")):
        name = path.relative_to(package).as_posix()
        # Unity skips a folder whose name ends in a tilde.
        if "~" not in name:
            guid = hashlib.md5(f"com.skua.skua/{name}".encode()).hexdigest()
            lines = ["fileFormatVersion: 2", f"guid: {guid}", *importer_of(path, name)]
            Path(f"{path}.meta").write_text("\n".join(lines) + "\n")


main()
