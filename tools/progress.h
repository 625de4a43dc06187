// How far a long job has come, and how long the rest will take.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>

namespace skua::tools {

/// Counts the work of a job whose parts can only be estimated. A part that ends early shortens the job, and
/// one that overruns lengthens it.
class Progress {
 public:
  /// `report`, which may be empty, is given the fraction done, from one thread at a time.
  Progress(std::function<void(double)> report, double expected_total);

  /// Ends the last part, and starts one that was counted in the total as this much.
  void begin_part(double expected);
  /// May be called from any thread.
  void add(double work);

 private:
  std::mutex mutex_;
  std::function<void(double)> report_;
  double total_;
  double done_ = 0;
  double part_ = 0;
  double part_left_ = 0;
};

/// Decides what to tell someone who is waiting.
class Countdown {
 public:
  /// As "about 3 minutes left"; nothing while it is too soon to say, or the end is a moment away.
  static std::optional<std::string> time_left(double elapsed, double share_done);

  /// A line that should stay in a log: the first time that the job looks to take over a minute, and then
  /// after each tenth of it. `advice` says how to shorten a job that takes over ten minutes.
  std::optional<std::string> notice(double elapsed, double share_done, const std::string& advice);

 private:
  std::optional<double> last_notice_share_;
  bool has_advised_ = false;
};

}  // namespace skua::tools
