// The table of what the probes measured.
#include <set>

#include "report/page/sections.hpp"
#include "report/page/writing.hpp"

namespace mathcts::page {

void put_units(std::ostream& out, const Summary& summary) {
  // Like devices share a row.
  std::map<std::tuple<std::string, std::string, const Properties*>, std::vector<std::string>> rows;
  std::set<std::string_view> columns;
  for (const Row& row : summary.rows) {
    row.for_each_case([&](const CaseRef& c) {
      if (c.judged->properties == nullptr) return;
      rows[{c.judged->id(), row.target().runtime, c.judged->properties}].push_back(row.label);
      for (const auto& property : *c.judged->properties) columns.insert(property.first);
    });
  }
  if (rows.empty()) return;
  out << R"(<section id="units"><h2>Units</h2><p class="quiet">What probes measured of the arithmetic behind each product.</p>)"
         "<table><thead><tr><th>Probe</th><th>Target</th>";
  for (const std::string_view column : columns) put(out, "<th>{}</th>", column);
  out << "</tr></thead>\n";
  const Allowance room(out, 200'000);
  for (const auto& [key, labels] : rows) {
    if (room.spent()) break;
    const auto& [id, runtime, properties] = key;
    put(out, "<tr><td><code>{}</code></td><td>{}{}</td>", id, labels.front(),
        labels.size() == 1 ? "" : fmt::format(" and {} more", labels.size() - 1));
    for (const std::string_view column : columns) {
      const auto found = properties->find(std::string(column));
      put(out, "<td>{}</td>", found == properties->end() ? "" : found->second);
    }
    out << "</tr>\n";
  }
  out << "</table></section>\n";
}

}  // namespace mathcts::page
