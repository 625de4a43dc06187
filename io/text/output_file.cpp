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

/// The paths that a signal handler must delete. It cannot lock or allocate, hence the fixed atomic slots.
std::array<std::atomic<const char*>, 8> temporary_files{};

void replace_temporary_file(const char* from, const char* to) {
  for (auto& slot : temporary_files) {
    const char* expected = from;
    if (slot.compare_exchange_strong(expected, to)) return;
  }
}

/// True for /dev/stdout and the like, which must not be replaced even when redirected to a regular file.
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
  std::error_code ignored;
  const fs::file_status existing = fs::status(name_, ignored);
  const bool is_stdout = is_standard_output(name_);
  if (is_stdout || name_.empty() || (fs::exists(existing) && !fs::is_regular_file(existing))) {
    stream_ = is_stdout ? fdopen(dup(STDOUT_FILENO), "wb") : std::fopen(name_.c_str(), "wb");
    if (stream_ == nullptr) fail();
    return;
  }
  if (fs::exists(existing) && access(name_.c_str(), W_OK) != 0) fail();
  // For a symbolic link, replace the link's target.
  destination_ = fs::exists(existing) ? fs::canonical(name_, ignored).string() : name_;
  temporary_ =
      fs::path(destination_)
          .replace_filename("skua-" + std::to_string(getpid()) + "-" + std::to_string(serial++) + ".part")
          .string();
  // Registered before it is created, so that a signal in between cannot leave it behind.
  replace_temporary_file(nullptr, temporary_.c_str());
  stream_ = std::fopen(temporary_.c_str(), "wb");
  if (stream_ == nullptr) {
    forget_temporary();
    fail();
  }
  if (fs::exists(existing)) fs::permissions(temporary_, existing.permissions(), ignored);
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) std::fclose(stream_);
  if (!temporary_.empty()) std::remove(temporary_.c_str());
  forget_temporary();
}

void OutputFile::write(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stream_) != text.size()) fail();
}

void OutputFile::close() {
  if (stream_ != nullptr && std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
}

void OutputFile::commit() {
  close();
  if (!temporary_.empty() && std::rename(temporary_.c_str(), destination_.c_str()) != 0) fail();
  forget_temporary();
}

void OutputFile::fail() const {
  throw Error({name_}, std::string("cannot be written: ") + std::strerror(errno));
}

void OutputFile::forget_temporary() {
  replace_temporary_file(temporary_.c_str(), nullptr);
  temporary_.clear();
}

void remove_temporary_files() {
  for (const auto& slot : temporary_files) {
    if (const char* temporary = slot.load()) unlink(temporary);
  }
}

}  // namespace skua::io
