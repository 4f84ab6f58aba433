// Follows the journal as it grows, and shows how far the run has come.
#pragma once

#include <chrono>
#include <fstream>
#include <string>

#include "forecast.hpp"
#include "run/journal_line.hpp"
#include "run/run_folder.hpp"
#include "status_line.hpp"

namespace mathcts {

class Progress {
 public:
  /// Prints what the run is, and about how long it will take on so many cores.
  Progress(const RunFolder& run, int cores);

  /// Takes in what has been written since the last call.
  void update();

  /// Clears the live line.
  void finish();

 private:
  using Clock = std::chrono::steady_clock;

  void read_new_lines(bool show);
  void take(const CaseLine& line, bool show);

  const RunFolder& run_;
  const Plan& plan_;
  Forecast forecast_{plan_};
  std::ifstream journal_;
  std::string partial_;
  StatusLine line_;
  std::size_t total_ = 0;
  std::size_t done_ = 0;
  std::size_t failing_ = 0;
  std::size_t shown_ = 0;
  Clock::time_point start_ = Clock::now();
};

}  // namespace mathcts
