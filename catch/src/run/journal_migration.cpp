#include "run/journal_migration.hpp"

#include <algorithm>

#include "core/areas.hpp"
#include "core/text.hpp"

namespace mathcts {
namespace {

std::string cause_in(std::string_view message, const CaseLine& line) {
  const std::size_t status = message.find(" returned ");
  if (line.check == "refused" && status != std::string_view::npos)
    return std::string(message.substr(status + std::string_view(" returned ").size()));
  if (line.verdict == Verdict::unexpected_pass) return std::string(message);
  const bool worded =
      line.verdict == Verdict::unsupported || std::ranges::count(common_checks, line.check) != 0;
  return worded ? without_numbers(message) : "";
}

}  // namespace

std::string with_infinity_after(std::string_view lead, std::string text) {
  const std::string number = std::string(lead) + "1e+300";
  for (std::size_t at = 0; (at = text.find(number, at)) != std::string::npos;)
    text.replace(at, number.size(), std::string(lead) + "infinity");
  return text;
}

void recover_from_message(CaseLine& line) {
  line.message = with_infinity_after("error ", std::move(line.message));
  std::string_view message = first_line(line.message);
  if (message.starts_with(line.check + ": ")) message.remove_prefix(line.check.size() + 2);
  if (line.cause.empty()) line.cause = cause_in(message, line);

  constexpr std::string_view lead = "; alone it is ";
  const auto deciding = std::ranges::find(line.findings, line.check, &Finding::check);
  const std::size_t at = message.find(lead);
  if (deciding == line.findings.end() || !deciding->evidence.alone.empty() ||
      at == std::string_view::npos)
    return;
  message.remove_prefix(at + lead.size());
  deciding->evidence.alone = message.substr(0, message.find_first_of("; "));
}

}  // namespace mathcts
