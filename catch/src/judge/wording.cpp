#include "judge/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "mathcts/observation.hpp"

namespace mathcts {
namespace {

struct Unit {
  std::string_view name;
  std::string_view error;    ///< With braces for the number.
  std::string_view meaning;  ///< Of an error of 1.
};

constexpr auto units = std::to_array<Unit>({
    {"u*sqrt(log2 N)", "the error is {} times the usual rounding error at this size",
     "the relative error that rounding usually gives N elements, where u is that of one rounding"},
    {"gamma(n)*sum", "the error is {} times the most that rounding can explain",
     "the largest error that rounding can give a sum of these terms"},
    {"truncation bound", "the error is {} times the most that rounding and truncation can explain",
     "the largest error that rounding and truncation can give a sum of these terms"},
    {"test ratio", "the error is {} times the usual rounding error at this size",
     "the relative error of one rounding, times the size of the problem"},
    {"u", "the error is {} times that of one rounding",
     "the relative error of one rounding: 2^-24 in f32, and 2^-53 in f64"},
    {"ulp", "the error is {} ULP (units in the last place)",
     "a unit in the last place, which is the gap between two neighbouring numbers of the format"},
    {"steps", "the result differs from the correctly rounded one by {} in its last place",
     "a result that is the neighbour of the correctly rounded one"},
    {"relative", "the relative error is {}", ""},
    {"absolute", "the absolute error is {}", ""},
    {"absolute-nearer", "the absolute error is {}", ""},
});

constexpr auto symptoms = std::to_array<std::pair<Symptom, std::string_view>>({
    {Symptom::nan, "a NaN"},
    {Symptom::infinity, "an infinity"},
    {Symptom::zeros, "zeros"},
    {Symptom::sign, "the wrong sign"},
    {Symptom::finite, "a finite number where there should be none"},
    {Symptom::unwritten, "nothing there"},
    {Symptom::scalar_ignored, "the result for a scalar of 0 or 1, where the scalar is a NaN"},
    {Symptom::strided_index, "the element's place in memory for its index"},
    {Symptom::real_part, "the element that wins by its real part alone"},
});

/// Three digits, or as many as it takes to tell it from the limit.
std::string beside(double error, double limit) {
  int digits = error >= 1000 && error < 1e6 ? 6 : 3;
  const auto text = [&digits](double x) { return fmt::format("{:.{}g}", x, digits); };
  while (error != limit && text(error) == text(limit) && digits < 17) ++digits;
  return text(error);
}

/// The areas print numbers as C does.
std::string spelled_out(std::string_view numbers) {
  constexpr auto spellings = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"inf", "infinity"}, {"infi", "infinity*i"}, {"nan", "NaN"}, {"nani", "NaN*i"}});
  std::string text;
  while (!numbers.empty()) {
    const auto* end = std::ranges::find_if_not(
        numbers, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
    const std::string_view word =
        numbers.substr(0, std::max<std::size_t>(end - numbers.begin(), 1));
    const auto* found =
        std::ranges::find_if(spellings, [&](auto one) { return one.first == word; });
    text += found == spellings.end() ? word : found->second;
    numbers.remove_prefix(word.size());
  }
  return text;
}

std::string count_in_words(double wrong, std::uint64_t among) {
  if (among == 1) return wrong == 0 ? "the result is right" : "the result is wrong";
  const std::string_view verb = wrong > 1 ? "are" : "is";
  if (among > 0)
    return fmt::format("{} of {} elements {} wrong",
                       wrong == 0 ? "none" : fmt::format("{:.0f}", wrong), among, verb);
  if (wrong == 0) return "no element is wrong";
  return fmt::format("{:.0f} element{} {} wrong", wrong, wrong > 1 ? "s" : "", verb);
}

}  // namespace

std::string error_in_words(const Finding& finding) {
  const double error = finding.error.value_or(0);
  const double limit = finding.limit.value_or(0);
  const auto* unit = std::ranges::find(units, finding.unit, &Unit::name);
  std::string text;
  if (error >= largest_error) {
    text = "the error counts as infinity";
  } else if (finding.unit == count_unit) {
    text = count_in_words(error, finding.evidence.among);
    if (limit == 0) return text;
  } else if (unit == units.end()) {
    text = fmt::format("the error is {} {}", beside(error, limit), finding.unit);
  } else {
    text = fmt::format(fmt::runtime(unit->error), beside(error, limit));
  }
  return fmt::format("{}, {} {} ({})", text,
                     error <= limit ? "within the limit of" : "and the limit is",
                     limit >= largest_error ? "infinity" : fmt::to_string(limit), finding.rule);
}

std::string evidence_in_words(const Evidence& evidence) {
  std::string text = evidence.words;
  // The place is the subject where no words lead up to it, as after "thread 2: " or "the conversion
  // of ".
  const bool leads_up =
      !text.empty() && !text.ends_with(": ") && !text.ends_with(" of ") && !evidence.place.empty();
  text += spelled_out(evidence.place);
  if (!evidence.expected.empty()) {
    if (leads_up) text += ", where the value";
    if (evidence.place.empty()) text += "the result";
    text += fmt::format(" is {}, and should be {}", spelled_out(evidence.got),
                        spelled_out(evidence.expected));
  }
  return text + evidence.remark;
}

std::string_view symptom_in_words(Symptom symptom) {
  const auto* found =
      std::ranges::find_if(symptoms, [symptom](auto one) { return one.first == symptom; });
  return found == symptoms.end() ? "" : found->second;
}

std::string_view unit_in_words(std::string_view unit) {
  const auto* found = std::ranges::find(units, unit, &Unit::name);
  return found == units.end() ? "" : found->meaning;
}

void add_sentence(std::string& text, std::string_view sentence) {
  // After several lines that a runtime printed, it would look like a part of those.
  if (text.find('\n') != std::string::npos) {
    text += '\n';
  } else {
    text += text.ends_with('.') ? " " : ". ";
  }
  text += sentence;
}

}  // namespace mathcts
