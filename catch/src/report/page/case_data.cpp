// The cases for the page's search, in about 30 bytes each. cases.js unpacks them.
#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "core/text.hpp"
#include "report/markup.hpp"
#include "report/page/sections.hpp"

namespace mathcts::page {
namespace {

constexpr std::size_t longest_message = 1500;
constexpr std::size_t bytes_of_messages = 1'500'000;

/// Distinct values, as the members of a JSON array.
class Pool {
 public:
  std::size_t index_of(const std::string& json) {
    const auto [place, fresh] = places_.emplace(json, places_.size());
    if (!fresh) return place->second;
    text_.append(text_.empty() ? "" : ",").append(json);
    bytes_ += json.size() + 1 + (5 * static_cast<std::size_t>(std::ranges::count(json, '<')));
    return place->second;
  }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }  ///< In the page, with '<' escaped.

 private:
  std::unordered_map<std::string, std::size_t> places_;
  std::string text_;
  std::size_t bytes_ = 0;
};

/// An id as the texts between its numbers, which many ids share, and the numbers.
struct Shape {
  std::string texts;    ///< A JSON array.
  std::string numbers;  ///< Each after a comma.
};

Shape shape_of(const Judged& judged) {
  std::string_view id = judged.id();
  constexpr std::size_t exact_digits = 15;
  Shape shape{"[", ""};
  std::size_t at = id.find_first_of("123456789", judged.shape().start.size());
  for (; at != std::string_view::npos; at = id.find_first_of("123456789")) {
    const std::string_view digits = id.substr(at, exact_digits);
    const std::string_view number = digits.substr(0, digits.find_first_not_of("0123456789"));
    shape.texts.append(in_quotes(id.substr(0, at))).append(",");
    shape.numbers.append(",").append(number);
    id.remove_prefix(at + number.size());
  }
  shape.texts.append(in_quotes(id)).append("]");
  return shape;
}

const Reading* nearest_its_limit(const Judged& judged) {
  const auto found = std::ranges::max_element(judged.readings, {}, [](const Reading& reading) {
    return reading.error == 0 ? 0 : reading.error / reading.gauge->limit;
  });
  return found == judged.readings.end() ? nullptr : &*found;
}

class Packer {
 public:
  explicit Packer(std::size_t bytes) : room_(bytes) {}

  [[nodiscard]] bool full() const {
    return cases_.size() + shapes_.bytes() + kinds_.bytes() + messages_.bytes() + parts_.bytes() >=
           room_;
  }
  [[nodiscard]] std::size_t message_bytes() const { return messages_.bytes(); }

  /// [kind, error, message, shape, the numbers of its id]
  void add(const CaseRef& c, std::ptrdiff_t cause, std::string_view message) {
    const Judged& judged = *c.judged;
    const Reading* reading = nearest_its_limit(judged);
    const auto [kind, fresh] = kind_places_.try_emplace(
        {c.part, judged.verdict, cause, reading == nullptr ? nullptr : reading->gauge});
    if (fresh) kind->second = kind_of(c, cause, reading);

    const Shape shape = shape_of(judged);
    // JSON has no infinity, but a number that overflows is read as one.
    const double error = reading == nullptr ? 0 : reading->error;
    cases_ += fmt::format("{}[{},{},{},{}{}]", cases_.empty() ? "" : ",", kind->second,
                          error >= largest_error ? "1e999" : fmt::format("{:.3g}", error),
                          messages_.index_of(in_quotes(clipped(message, longest_message))),
                          shapes_.index_of(shape.texts), shape.numbers);
  }

  [[nodiscard]] std::string json(std::size_t total) const {
    return fmt::format(
        R"({{"total":{},"parts":[{}],"kinds":[{}],"shapes":[{}],"messages":[{}],"cases":[{}]}})",
        total, parts_.text(), kinds_.text(), shapes_.text(), messages_.text(), cases_);
  }

 private:
  /// [part, verdict, cause, check, limit, unit], where a part is [target, replay, repro].
  std::size_t kind_of(const CaseRef& c, std::ptrdiff_t cause, const Reading* reading) {
    std::string command = c.replay("x");
    std::string repro = c.repro("x", "mathcts-repro");
    command.pop_back();
    repro.pop_back();
    const std::size_t part = parts_.index_of(
        fmt::format("[{},{},{}]", in_quotes(c.row->label), in_quotes(command), in_quotes(repro)));
    const Gauge gauge = reading == nullptr ? Gauge() : *reading->gauge;
    return kinds_.index_of(fmt::format(R"([{},"{}",{},{},{},{}])", part, name_of(c.judged->verdict),
                                       cause, in_quotes(gauge.check), gauge.limit,
                                       in_quotes(gauge.unit)));
  }

  std::size_t room_;
  Pool parts_;
  Pool kinds_;
  Pool shapes_;
  Pool messages_;
  std::map<std::tuple<const Part*, Verdict, std::ptrdiff_t, const Gauge*>, std::size_t>
      kind_places_;
  std::string cases_;
};

}  // namespace

std::string case_data(const Summary& summary, const std::vector<Cause>& causes, std::size_t bytes) {
  Packer packer(bytes);
  std::size_t total = 0;
  for (std::ptrdiff_t index = 0; const Cause& cause : causes) {
    // Each cause gets its share of the room for messages, and what earlier ones did not use.
    const std::size_t until =
        bytes_of_messages * static_cast<std::size_t>(index + 1) / causes.size();
    for (const CaseRef& c : cause.cases) {
      if (packer.full()) break;
      const bool room = packer.message_bytes() < until;
      packer.add(c, index, room ? summary.record->line_of(*c.judged).message : "");
    }
    ++index;
  }
  for (const Row& row : summary.rows) {
    row.for_each_case([&](const CaseRef& c) {
      ++total;
      if (c.judged->verdict == Verdict::pass && !packer.full()) packer.add(c, -1, "");
    });
  }
  return packer.json(total);
}

}  // namespace mathcts::page
