#include "report/page/writing.hpp"

#include "core/text.hpp"
#include "report/page/assets.hpp"

namespace mathcts::page {
namespace {

constexpr std::size_t longest_text = 6000;

/// The policy forbids every request, so that the page could not use a network if it tried.
constexpr std::string_view head = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}: {}</title>
)";

}  // namespace

void open_page(std::ostream& out, const Banner& banner) {
  const std::size_t colon = banner.headline.find(':');
  put(out, head, banner.title, banner.headline.substr(0, colon));
  out << "<style>\n" << style << "</style></head><body>\n";
  put(out, R"(<header class="status{}"><p class="kicker">{}</p><h1><b>{}</b>{}</h1>)",
      banner.exit_status, banner.title, banner.headline.substr(0, colon + 1),
      banner.headline.substr(colon + 1));
  for (const std::string& line : banner.bylines) put(out, "<p>{}</p>", line);
  out << "</header>\n";
}

void close_page(std::ostream& out) {
  out << "<footer><span>Accepted or rejected by</span><span>Date</span></footer>\n"
         "</body></html>\n";
}

void put_list(std::ostream& out, std::string_view kind, const std::vector<std::string>& items) {
  if (items.empty()) return;
  const Allowance room(out, 100'000);
  put(out, R"(<ul class="{}">)", kind);
  for (std::size_t left = items.size(); const std::string& item : items) {
    if (room.spent()) {
      put(out, "<li>and {} more</li>", left);
      break;
    }
    put(out, "<li>{}</li>", clipped(item, longest_text));
    --left;
  }
  out << "</ul>\n";
}

void put_badge(std::ostream& out, Verdict verdict) {
  put(out, R"(<span class="badge {0}">{0}</span> )", name_of(verdict));
}

void put_example(std::ostream& out, std::string_view message, std::string_view replay) {
  if (!message.empty()) put(out, "<pre>{}</pre>", clipped(message, longest_text));
  if (!replay.empty()) put(out, R"(<pre class="replay">{}</pre>)", replay);
}

}  // namespace mathcts::page
