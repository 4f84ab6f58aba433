#include "progress.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "selection/budget.hpp"

namespace mathcts {
namespace {

constexpr std::size_t failures_shown = 10;

}  // namespace

Progress::Progress(const RunFolder& run, int cores)
    : run_(run), plan_(run.plan()), journal_(run.journal(), std::ios::binary) {
  for (const Entry& entry : plan_.entries) total_ += entry.cases;
  read_new_lines(false);
  const Settings& settings = plan_.settings;
  fmt::print("mathcts {}: {}, level {}, seed {}", plan_.suite, counted(total_, "case"),
             name_of(settings.level), settings.seed);
  if (settings.budget > 0) fmt::print(", budget {}", budget_text(settings.budget));
  fmt::print("{}\n", settings.resume ? fmt::format(", resumed after {}", done_) : "");
  for (const Target& target : plan_.targets) {
    const Description& about = target.description;
    const bool by_file = about.version_text.empty() && !about.libraries.empty();
    fmt::print("  {}: {} on {}\n", target.name,
               one_line(by_file ? about.libraries.front() : about.version_text),
               one_line(about.device.name));
  }
  fmt::print("It should take {} on {}.\n",
             rough_duration(expected_seconds(plan_, {cores}) * (1 - forecast_.share_done())),
             counted(cores, "core"));
  static_cast<void>(std::fflush(stdout));
}

void Progress::take(const CaseLine& line, bool show) {
  ++done_;
  forecast_.take(line.entry, line.seconds);
  if (!plan_.settings.fails_run(line.verdict)) return;
  ++failing_;
  if (!show || ++shown_ > failures_shown + 1) return;
  line_.clear();
  if (shown_ > failures_shown) {
    fmt::print("More cases have failed. The reports have them all.\n");
    return;
  }
  fmt::print("{} on {}: {}\n  {}\n", name_of(line.verdict), plan_.entries.at(line.entry).target,
             line.id, fmt::join(split(printable(line.message), "\n"), "\n  "));
}

void Progress::read_new_lines(bool show) {
  journal_.clear();
  for (std::string piece; std::getline(journal_, piece);) {
    partial_ += piece;
    if (journal_.eof()) return;
    try {
      const auto parsed = parse_line(std::exchange(partial_, ""));
      if (const auto* line = std::get_if<CaseLine>(&parsed)) take(*line, show);
    } catch (const Error&) {
      continue;  // The closing summary reports a damaged line.
    }
  }
}

void Progress::update() {
  read_new_lines(true);
  const Clock::time_point now = Clock::now();
  const std::string status =
      fmt::format("{:3}%  {} of {} cases, {} failed, {} s",
                  static_cast<int>(100 * forecast_.share_done()), done_, total_, failing_,
                  std::chrono::duration_cast<std::chrono::seconds>(now - start_).count());
  const std::string note = run_.progress_note();
  line_.show(note.empty() ? status : fmt::format("{}; {}", status, note));
}

void Progress::finish() {
  read_new_lines(true);
  line_.clear();
}

}  // namespace mathcts
