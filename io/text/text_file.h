// Text as people save it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace skua::io {

/// Bytes in UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark and with any line ends, as
/// UTF-8 with "\n". The file's name is for errors.
std::string decode_text(std::string_view bytes, const std::string& file);

/// A whole file, decoded. An empty one is refused.
std::string read_text_file(const std::string& file);

/// A path that a file names, taken from that file's folder. Backslashes count as slashes.
std::string path_beside(const std::string& file, const std::string& path);

/// The file's extension in lower case, with its dot.
std::string extension_of(const std::string& file);

/// The lines of decoded text; the first is line 1.
std::vector<std::string_view> lines_of(std::string_view text);

}  // namespace skua::io
