// mathcts compare: what changed from one run to another.
#include <fmt/format.h>

#include "closing.hpp"
#include "commands.hpp"
#include "report/compare/outputs.hpp"

namespace mathcts {
namespace {

int compare_command(const Arguments& arguments) {
  if (arguments.words.size() != 2) throw Error("compare needs two runs: the old, then the new");
  const std::vector<std::string> outs = arguments.values("out");
  if (outs.size() > 1 || (outs.size() == 1 && outs[0].empty()))
    throw Error("--out: give one folder");
  const fs::path out = outs.empty() ? fs::path() : fs::absolute(outs[0]);
  if (!out.empty() && fs::exists(out / journal_name)) {
    throw Error(fmt::format("--out: {} holds a run, whose reports would be lost", out.string()));
  }

  const Record old_record = read_record(journal_in(arguments.words[0]));
  const Record new_record = read_record(journal_in(arguments.words[1]));
  const Summary before = summarise(old_record);
  const Summary after = summarise(new_record);
  const auto comparison = compare::compare_runs(before, after, arguments.values("pair"));
  if (!out.empty()) {
    make_folder(out);
    write_reports(comparison, out);
  }
  fmt::print("{}", console_text(comparison));
  print_closing(stdout, out, {html_name, markdown_name, junit_name}, comparison.problems);
  return comparison.exit_status();
}

// --out is its own, since MATHCTS_OUT names the folder of a run.
const Offer compare_offer(
    {.order = 50,
     .name = "compare",
     .help = "Show what changed from one run to another",
     .words = "DIR",
     .words_help = "The output folder of the old run, then of the new",
     .needs_words = true,
     .own = {{"pair", "OLD=NEW ...", "Hold an old target or runtime against one of another name"},
             {"out", "DIR", "A folder for the comparison's junit.xml, report.html and summary.md"}},
     .only = std::vector<std::string_view>{},
     .examples = {{"Gate an upgrade, and keep reports of what changed",
                   "before after --out changes"},
                  {"Hold one vendor's library against another's",
                   "nvidia amd --pair cufft=hipfft"}},
     .statuses =
         "0, no regression; 1, some case regressed; 2, a run is incomplete or cannot be read",
     .run = compare_command});

}  // namespace
}  // namespace mathcts
