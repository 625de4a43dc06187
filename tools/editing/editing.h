// Edits a scenario's text for the playground.
#pragma once

#include <map>
#include <string>

#include "io/documents/value.h"

namespace skua::tools {

/// TOML for a changed document that keeps the old text's comments and layout wherever it can.
std::string rewrite(const std::string& old_text, const io::Value& document);

/// Decoded text by file name, without folders.
using Attachments = std::map<std::string, std::string>;

/// Replaces each reference to a track, curve or layout file with the file's contents. Throws io::Error for
/// one that is not among the attachments.
void embed_files(io::Value& document, const std::string& file, const Attachments& attachments);

}  // namespace skua::tools
