// mathcts waive: prints the profile entries that would make a run's failures known ones.
#include <fmt/format.h>

#include "commands.hpp"
#include "core/text.hpp"
#include "report/waiver.hpp"

namespace mathcts {
namespace {

int waive_command(const Arguments& arguments) {
  if (arguments.words.size() != 1)
    throw Error("waive takes one run; `mathcts report` merges several");
  const Record record = read_record(journal_in(arguments.words[0]));
  const Summary summary = summarise(record);
  const std::string draft = draft_waivers(summary);
  fmt::print("{}", draft);
  for (const std::string& trouble : summary.troubles())
    fmt::print(stderr, "mathcts: no entry can cover this: {}\n", one_line(trouble));
  if (draft.empty())
    fmt::print(stderr, "mathcts: no case has the verdict fail, crash or timeout\n");
  return summary.problems.empty() ? 0 : 2;
}

const Offer waive_offer(
    {.order = 60,
     .name = "waive",
     .help = "Draft a profile that makes a run's failures known ones, so that only new faults fail",
     .words = "DIR",
     .words_help = "The output folder of a run",
     .needs_words = true,
     .only = std::vector<std::string_view>{},
     .examples = {{"Draft the entries. Fill in each reason, and give the file to run as --profile",
                   "mathcts-results > site.toml"}},
     .statuses =
         "0, it printed the entries, or nothing failed; 2, the run is incomplete or cannot be read",
     .run = waive_command});

}  // namespace
}  // namespace mathcts
