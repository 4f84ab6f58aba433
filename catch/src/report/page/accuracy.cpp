// The table of each function's worst error.
#include "report/accuracy.hpp"

#include "mathcts/observation.hpp"
#include "report/page/sections.hpp"
#include "report/page/writing.hpp"

namespace mathcts::page {
namespace {

std::string number(double error) {
  return error >= largest_error ? "infinity" : fmt::format("{:.4g}", error);
}

}  // namespace

void put_accuracy(std::ostream& out, const Summary& summary) {
  const Allowance room(out, 1'200'000);
  bool begun = false;
  for (const Row& row : summary.rows) {
    const std::map<FunctionKey, Accuracy> all = accuracy_of(summary, row);
    if (all.empty()) continue;
    if (!std::exchange(begun, true)) {
      out << R"(<section id="accuracy"><h2>Accuracy</h2><p class="quiet">The worst error of each function. )"
             "Where a function has several limits, the one that it came nearest to is shown. "
             "accuracy.csv has the same.</p>";
    }
    if (room.spent()) {
      out << "<p>accuracy.csv has the other targets.</p>";
      break;
    }
    put(out,
        R"(<details class="rules"{}><summary>{}: {}</summary><table><thead><tr><th>Function</th><th>Format</th><th></th>)"
        R"(<th class="number">Worst error</th><th>Its input</th><th class="number">Inputs</th><th class="number">Limit</th><th>Source of the limit, or of the fault</th></tr></thead>)",
        summary.rows.size() == 1 ? " open" : "", row.label, row.target().description.version_text);
    for (const auto& [key, one] : all) {
      put(out, "<tr><th>{}{}</th><td>{}</td><td>", key.area + " ", key.function, key.format);
      if (one.verdict != Verdict::pass) put_badge(out, one.verdict);
      put(out,
          R"(</td><td class="number">{} {}</td><td><code>{}</code></td><td class="number">{:.3g}</td><td class="number">{} {}</td><td>{}</td></tr>)"
          "\n",
          number(one.worst.error), one.worst.unit, one.worst.worst_input,
          static_cast<double>(one.worst.inputs),
          one.nearest.limit ? number(*one.nearest.limit) : "none", one.nearest.unit, one.source);
    }
    out << "</table></details>\n";
  }
  if (begun) out << "</section>\n";
}

}  // namespace mathcts::page
