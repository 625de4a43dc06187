#include "io/text/output_file.h"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "io/text/error.h"

namespace skua::io {
namespace {

std::array<std::atomic<const char*>, 8> open_drafts{};

void replace_open_draft(const char* from, const char* to) {
  for (auto& slot : open_drafts) {
    const char* expected = from;
    if (slot.compare_exchange_strong(expected, to)) return;
  }
}

/// Such as /dev/stdout, which is not to be replaced even when it leads to a plain file.
bool is_standard_output(const std::string& file) {
  struct stat named {};
  struct stat output {};
  return stat(file.c_str(), &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 && named.st_ino != 0 &&
         named.st_dev == output.st_dev && named.st_ino == output.st_ino;
}

}  // namespace

OutputFile::OutputFile(std::string file) : name_(std::move(file)) {
  namespace fs = std::filesystem;
  static std::atomic<int> serial = 0;
  std::error_code absent;
  const fs::file_status existing = fs::status(name_, absent);
  const bool is_shared = is_standard_output(name_);
  if (is_shared || name_.empty() || (fs::exists(existing) && !fs::is_regular_file(existing))) {
    stream_ = is_shared ? fdopen(dup(STDOUT_FILENO), "wb") : std::fopen(name_.c_str(), "wb");
    if (stream_ == nullptr) fail();
    return;
  }
  if (fs::exists(existing) && access(name_.c_str(), W_OK) != 0) fail();
  // Through a link, the file that it names is the one to replace.
  destination_ = fs::exists(existing) ? fs::canonical(name_, absent).string() : name_;
  draft_ =
      fs::path(destination_)
          .replace_filename("skua-" + std::to_string(getpid()) + "-" + std::to_string(serial++) + ".part")
          .string();
  // Listed before it exists, so that no signal falls between the two.
  replace_open_draft(nullptr, draft_.c_str());
  stream_ = std::fopen(draft_.c_str(), "wb");
  if (stream_ == nullptr) {
    forget_draft();
    fail();
  }
  if (fs::exists(existing)) fs::permissions(draft_, existing.permissions(), absent);
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) std::fclose(stream_);
  if (!draft_.empty()) std::remove(draft_.c_str());
  forget_draft();
}

void OutputFile::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stream_) != text.size()) fail();
}

void OutputFile::close() {
  if (stream_ != nullptr && std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
}

void OutputFile::commit() {
  close();
  if (!draft_.empty() && std::rename(draft_.c_str(), destination_.c_str()) != 0) fail();
  forget_draft();
}

void OutputFile::fail() const {
  throw Error({name_}, std::string("cannot be written: ") + std::strerror(errno));
}

void OutputFile::forget_draft() {
  replace_open_draft(draft_.c_str(), nullptr);
  draft_.clear();
}

void discard_drafts() {
  for (const auto& slot : open_drafts) {
    if (const char* draft = slot.load()) unlink(draft);
  }
}

}  // namespace skua::io
