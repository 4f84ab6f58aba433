#pragma once

#include <sys/types.h>

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mathcts {

/// The descriptor on which a child finds its channel to the parent.
inline constexpr int channel_fd = 3;

/// The one on which a worker finds the memory for its WorkerStatus.
inline constexpr int status_fd = 4;

/// Tells a grandchild which process must be its parent. See die_with_parent.
inline constexpr const char* parent_variable = "MATHCTS_INTERNAL_PARENT";

/// A process in a process group of its own. The whole group is killed when this goes.
class Child {
 public:
  struct Setup {
    std::vector<std::string> command;
    int output = -1;   ///< Becomes its stdout and stderr.
    int channel = -1;  ///< Becomes channel_fd.
    int status = -1;   ///< Becomes status_fd.

    /// The kernel kills it if this process dies. A worker sees to that itself, and to its group.
    bool tied = true;
    std::string folder{};  ///< Where it starts, if not where this process is.
    std::map<std::string, std::string> variables{};  ///< Set in its environment.
  };

  /// Throws Error if the program cannot be started.
  explicit Child(const Setup& setup);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Its status as waitpid gives it, if it ends within that time.
  std::optional<int> wait(double seconds);
  void kill();

  /// Sends it to the main thread, and to no other.
  void signal(int number) const;

  /// True while a signal such as SIGSTOP holds it.
  [[nodiscard]] bool stopped() const;

  /// The processor time of all of its threads, or nothing if the system does not say.
  [[nodiscard]] std::optional<std::chrono::nanoseconds> cpu_time() const;

 private:
  pid_t pid_;
  std::optional<int> status_;
};

/// "exited with status 0", "was killed by signal 11 (Segmentation fault)".
std::string describe_status(int status);

/// True if it ended by a signal with which a person, a scheduler or the kernel ends a process.
bool ended_from_outside(int status);

/// For a test that ctest started: makes it end when ctest does, however ctest ends.
void die_with_parent();

}  // namespace mathcts
