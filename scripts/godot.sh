# shellcheck shell=bash
# Finds Godot 4 and builds the add-on, for the verbs and checks that run it.
source scripts/common.sh

# Debian's stable release has no Godot 4, so this one's packages are unpacked here, outside the system.
godot_suite=forky
godot_root=${XDG_CACHE_HOME:-$HOME/.cache}/skua/godot-$godot_suite

# unpack_debian_packages FOLDER PACKAGE...: with all that they depend on, from the system's own Debian mirror.
unpack_debian_packages() {
  local root=$1 apt=$1/apt mirror archive
  # shellcheck disable=SC2016 # apt expands it
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$')
  mkdir -p "$apt"/{lists,archives}/partial
  : >"$apt/status"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $godot_suite main" >"$apt/sources.list"
  local options=(-qq -o "Dir::Etc::sourcelist=$apt/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$apt/lists" -o "Dir::State::status=$apt/status" -o "Dir::Cache=$apt"
    -o "APT::Sandbox::User=$(id -un)")
  apt-get "${options[@]}" update
  apt-get "${options[@]}" install --download-only --no-install-recommends -y "${@:2}"
  for archive in "$apt"/archives/*.deb; do dpkg-deb -x "$archive" "$root"; done
  rm -r "$apt"
}

unpack_godot() {
  echo "Godot 4 is not on the path. Unpacking Debian's build (750 MB) in $godot_root"
  need patchelf debian-archive-keyring
  rm -rf "$godot_root"
  unpack_debian_packages "$godot_root" godot godot-template-release libgl1 libegl1 libglx-mesa0 libgl1-mesa-dri
  # Point the programs at their own loader and libraries. LD_LIBRARY_PATH would break the shells that Godot starts.
  local libraries loader
  libraries=$godot_root/usr/lib/$(gcc -print-multiarch)
  loader=$(echo "$libraries"/ld-linux-*)
  find "$godot_root/usr" -type f -name 'godot*' -size +10M \
    -exec patchelf --set-interpreter "$loader" --force-rpath --set-rpath "$libraries:$libraries/pulseaudio" {} \;
  find "$libraries" -type f \( -name 'libLLVM*' -o -name 'libpulse*' \) -exec patchelf --remove-rpath {} \;
  touch "$godot_root/unpacked"
}

# Sets $godot to the program.
need_godot() {
  for godot in "${GODOT:-}" godot4 godot; do
    [[ $("$godot" --version 2>/dev/null) != 4.* ]] || return 0
  done
  [[ -f $godot_root/unpacked ]] || unpack_godot
  godot=$godot_root/usr/bin/godot
}

godot_project=bindings/godot
godot_interface=$PWD/build/godot-interface

# Writes Godot's C header and the extension's tables, and adds the extension to the developer build.
configure_godot_extension() {
  need_compilers
  need_generator
  need_godot
  mkdir -p "$godot_interface"
  [[ -f $godot_interface/gdextension_interface.h ]] ||
    (cd "$godot_interface" && quietly "$godot" --headless --dump-gdextension-interface)
  python3 bindings/generate --check
  cmake --preset release --log-level=WARNING -DSKUA_GODOT_INTERFACE="$godot_interface" >/dev/null
}

# import_godot_project FOLDER: Godot finds the extension and the scripts' classes only when the editor scans it.
import_godot_project() {
  # Godot crashes on leaving a headless import that discovers an extension, so it is told of this one first.
  mkdir -p "$1/.godot"
  echo res://addons/skua/skua.gdextension >"$1/.godot/extension_list.cfg"
  quietly "$godot" --headless --path "$1" --import
}

# Builds the extension for this machine into the add-on, and makes its project ready to run.
build_godot_project() {
  configure_godot_extension
  build release build skua_godot
  install -CD build/bindings/godot/extension/libskua_godot.so \
    "$godot_project/addons/skua/bin/libskua_godot.linux.$(uname -m | sed s/aarch64/arm64/).so"
  import_godot_project "$godot_project"
}
