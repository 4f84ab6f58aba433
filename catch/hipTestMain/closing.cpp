#include "closing.hpp"

#include <fmt/format.h>

#include <csignal>
#include <new>

#include "core/text.hpp"
#include "report/reports.hpp"

namespace mathcts {
namespace {

/// A message may quote its input, which may be any length.
constexpr std::size_t longest_message = 5000;

}  // namespace

RunFolder open_run(const Plan& plan) {
  RunFolder run = RunFolder::begin(plan);
  if (!plan.settings.out.empty() && !plan.settings.resume) {
    const Record record = read_record(run.journal());
    write_reports(summarise(record), plan.settings.out, plan.settings.junit);
  }
  return run;
}

int close_run(const RunFolder& run, bool complete, std::FILE* console) {
  const Settings& settings = run.plan().settings;
  if (complete) run.append(event_line({Event::Kind::closed, 0, ""}));
  const Record record = read_record(run.journal());
  const Summary summary = summarise(record);
  if (!settings.out.empty()) write_reports(summary, settings.out, settings.junit);
  return announce(summary, settings.out, console);
}

int announce(const Summary& summary, const std::string& folder, std::FILE* console) {
  fmt::print(console, "\n{}", console_summary(summary));
  if (const std::string note = folder.empty() ? "" : junit_size_note(folder); !note.empty())
    fmt::print(console, "note: {}\n", one_line(note));
  print_closing(console, folder, {html_name, markdown_name, junit_name, journal_name},
                summary.problems);
  return summary.exit_status();
}

void print_closing(std::FILE* console, const fs::path& folder,
                   std::initializer_list<std::string_view> files,
                   const std::vector<std::string>& problems) {
  if (!folder.empty()) {
    fmt::print(console, "Reports:\n");
    for (const std::string_view name : files)
      fmt::print(console, "  {}\n", (folder / name).string());
  }
  if (std::fflush(console) != 0) throw_file_error("write", "the output");
  for (const std::string& problem : problems)
    fmt::print(stderr, "mathcts: {}\n", one_line(clipped(problem, longest_message)));
}

int guarded_main(const std::function<int()>& body) noexcept {
  // A limit on file size then gives an error to report, and not a silent death.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  // Streams and parsers swallow std::bad_alloc, and then half of a file would pass for the whole.
  std::set_new_handler([] {
    static_cast<void>(std::fputs("mathcts: ran out of memory\n", stderr));
    std::_Exit(2);
  });
  try {
    try {
      const int status = body();
      if (std::fflush(stdout) != 0) throw_file_error("write", "the output");
      return status;
    } catch (const std::exception& error) {
      fmt::print(stderr, "mathcts: {}\n", one_line(clipped(error.what(), longest_message)));
    }
  } catch (...) {
    static_cast<void>(std::fputs("mathcts: failed, and cannot say why\n", stderr));
  }
  return 2;
}

}  // namespace mathcts
