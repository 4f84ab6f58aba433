#include "run/run_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <fstream>
#include <thread>

#include "core/input_limits.hpp"
#include "mathcts/hash.hpp"
#include "run/journal_line.hpp"
#include "run/plan_json.hpp"

namespace mathcts {
namespace {

constexpr std::string_view scratch_name = ".mathcts";
constexpr std::string_view plan_name = "plan.cbor";

/// Some network file systems have no locks. There the run goes on without, as it would have to.
bool lock(const Descriptor& file, int operation) {
  while (flock(file.get(), operation) != 0) {
    if (errno != EINTR) return errno != EWOULDBLOCK;
  }
  return true;
}

Descriptor open_lock(const fs::path& folder) {
  return open_file(folder / scratch_name / "lock", O_RDWR | O_CREAT);
}

/// A rerun holds only a part of the results, so it may not push out the run that has the rest.
void set_previous_aside(const fs::path& folder) {
  if (!fs::exists(folder / journal_name) || !fs::exists(folder / "previous")) return;
  int number = 1;
  while (fs::exists(folder / fmt::format("previous-{}", number))) ++number;
  fs::rename(folder / "previous", folder / fmt::format("previous-{}", number));
}

}  // namespace

TextFile open_journal(const fs::path& journal) {
  return {journal, limits::journal_line_bytes, limits::journal_bytes};
}

void copy_whole_lines(const fs::path& journal, std::ostream& out) {
  TextFile in = open_journal(journal);
  for (std::string line; in.read_line(line);) {
    // A line that lacks only its newline is whole, and the reader counts it.
    if (!in.unterminated() || Json::accept(line)) out << line << '\n';
  }
}

Descriptor claim_folder(const fs::path& folder) {
  make_folder(folder);
  make_folder(folder / scratch_name);
  Descriptor file = open_lock(folder);
  // The processes of a run that was killed a moment ago may still be on their way out.
  for (int tries = 0; !lock(file, LOCK_EX | LOCK_NB); ++tries) {
    if (tries == 20) throw Error("another run is writing to " + folder.string());
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return file;
}

void replace_journal(const fs::path& folder, const fs::path& draft) {
  const fs::path previous = folder / "previous";
  const auto names = {junit_name, html_name, markdown_name, accuracy_name, journal_name};
  try {
    if (fs::exists(folder / journal_name)) {
      fs::create_directories(previous);
      for (const std::string_view name : names) fs::remove(previous / name);
      for (const std::string_view name : names) {
        if (fs::exists(folder / name)) fs::rename(folder / name, previous / name);
      }
    }
    fs::rename(draft, folder / journal_name);
  } catch (const fs::filesystem_error& error) {
    throw Error(fmt::format("cannot move the earlier results in {} to previous/: {}",
                            folder.string(), error.code().message()));
  }
}

RunFolder RunFolder::begin(const Plan& plan) {
  RunFolder run(plan);
  const std::string header = json_line(plan);
  if (plan.settings.out.empty()) {
    run.journal_ = Descriptor(memfd_create("journal", MFD_CLOEXEC));
    if (!run.journal_) throw_file_error("make", "a journal in memory");
    run.append(header);
    return run;
  }

  const fs::path folder = plan.settings.out;
  run.lock_ = claim_folder(folder);
  fs::remove_all(run.scratch());
  make_folder(run.scratch());
  save_plan(run.scratch() / plan_name, plan);
  if (!plan.settings.resume) {
    write_file(run.scratch() / journal_name, header);
    if (!plan.settings.rerun_failed.empty()) set_previous_aside(folder);
    replace_journal(folder, run.scratch() / journal_name);
  } else {
    write_file(run.journal(), [&run](std::ostream& out) { copy_whole_lines(run.journal(), out); });
  }
  run.journal_ = open_file(run.journal(), O_RDWR | O_APPEND);
  if (plan.settings.resume)
    run.append(event_line({Event::Kind::resumed, 0, "on " + plan.host.name}));
  lock(run.lock_, LOCK_SH);
  return run;
}

RunFolder RunFolder::join(const fs::path& folder, const std::string& attempt) {
  Descriptor held = open_lock(folder);
  lock(held, LOCK_SH);
  RunFolder run(load_plan(folder / scratch_name / "run" / plan_name));
  if (run.plan_.attempt != attempt) {
    throw Error(fmt::format("{} holds another run than this one", folder.string()));
  }
  run.lock_ = std::move(held);
  run.journal_ = open_file(run.journal(), O_RDWR | O_APPEND);
  return run;
}

fs::path RunFolder::journal() const {
  if (plan_.settings.out.empty()) return fmt::format("/proc/self/fd/{}", journal_.get());
  return fs::path(plan_.settings.out) / journal_name;
}

fs::path RunFolder::scratch() const { return fs::path(plan_.settings.out) / scratch_name / "run"; }

void RunFolder::append(std::string_view line) const {
  lock(journal_, LOCK_EX);
  const off_t size = lseek(journal_.get(), 0, SEEK_END);
  const bool written = write_all(journal_.get(), line);
  const int cause = errno;
  // Half a line would spoil the next one too. If even this fails, the reader reports the damage.
  [[maybe_unused]] const bool undone = written || ftruncate(journal_.get(), size) == 0;
  lock(journal_, LOCK_UN);
  errno = cause;
  if (!written) throw_file_error("write", journal());
}

// A note is only a courtesy, so no error in writing or reading one stops a run.
void RunFolder::note_progress(const std::string& note) const {
  if (plan_.settings.out.empty()) return;
  std::ofstream(scratch() / "progress") << note;
}

std::string RunFolder::progress_note() const {
  std::string note;
  std::ifstream in(scratch() / "progress");
  std::getline(in, note);
  return note;
}

bool RunFolder::take(std::size_t entry) const {
  const fs::path mark = marks() / std::to_string(entry);
  const Descriptor made(open(mark.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!made && errno != EEXIST) throw_file_error("make", mark);
  return static_cast<bool>(made);
}

bool RunFolder::taken(std::size_t entry) const {
  return fs::exists(marks() / std::to_string(entry));
}

fs::path RunFolder::marker(const std::string& target) const {
  return scratch() / fmt::format("given-up-{:016x}", hash_text(0, target));
}

void RunFolder::give_up(const std::string& target, const std::string& reason) const {
  if (!plan_.settings.out.empty()) write_file(marker(target), reason);
}

std::optional<std::string> RunFolder::given_up(const std::string& target) const {
  if (plan_.settings.out.empty() || !fs::exists(marker(target))) return std::nullopt;
  return read_file(marker(target));
}

}  // namespace mathcts
