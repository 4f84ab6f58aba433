// report.html: one file that needs no network.
#include <algorithm>

#include "report/page/assets.hpp"
#include "report/page/sections.hpp"
#include "report/page/writing.hpp"
#include "report/reports.hpp"

namespace mathcts {
namespace {

constexpr std::streamoff largest_page = 9'500'000;

constexpr std::string_view navigation = R"(
<a href="#findings">Findings</a><a href="#untested">Not tested</a><a href="#results">Targets</a>
<a href="#environment">Environment</a><a href="#cases" class="scripted">Cases</a>
<form id="filters" class="scripted" role="search"></form></nav>
)";

constexpr std::string_view plots = R"(<section id="plots" class="scripted"><h2>Plots</h2></section>
<noscript><p class="quiet">The plots and the search need scripts, which are off here.</p></noscript>
)";

/// With no '<' in it, nothing can end the element early.
void put_data(std::ostream& out, std::string_view id, std::string_view json) {
  page::put(out, R"(<script type="application/json" id="{}">)", id);
  for (std::size_t at = json.find('<'); at != std::string_view::npos; at = json.find('<')) {
    out << json.substr(0, at) << "\\u003c";
    json.remove_prefix(at + 1);
  }
  out << json << "</script>\n";
}

}  // namespace

void write_html(std::ostream& out, const Summary& summary, const std::vector<Cause>& causes) {
  page::open_page(
      out, {"mathcts report", summary.exit_status(), summary.headline(), {summary.byline()}});
  page::put_list(out, "problems", summary.troubles());
  const std::vector<page::Library> libraries = page::libraries_of(summary);
  page::put_overview(out, summary, libraries, causes);
  const bool timed = page::has_speed(summary);
  out << R"(<nav><a href="#routines">Routines</a><a href="#plots" class="scripted">Plots</a>)"
      << (timed ? R"(<a href="#speed">Speed</a>)" : "") << navigation;
  page::put_grids(out, libraries);
  out << plots;
  if (timed) page::put_speed(out, summary);
  page::put_findings(out, summary, causes);
  page::put_untested(out, summary, libraries, causes);
  page::put_matrix(out, summary);
  page::put_accuracy(out, summary);
  page::put_units(out, summary);
  page::put_environment(out, summary);
  out << R"(<section id="cases" class="scripted"><h2>Cases</h2></section>)";
  put_data(out, "plot-data", json_line(page::plot_data(summary)));
  if (timed) put_data(out, "speed-data", json_line(page::speed_data(summary)));
  const std::streamoff room = std::max<std::streamoff>(largest_page - out.tellp(), 0);
  put_data(out, "case-data", page::case_data(summary, causes, static_cast<std::size_t>(room)));
  out << "<script>\n" << page::script << "</script>\n";
  page::close_page(out);
}

}  // namespace mathcts
