// Boils a run down to the points of its plots, whose number does not grow with the cases.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "judge/wording.hpp"
#include "report/page/sections.hpp"
#include "run/plan_json.hpp"

namespace mathcts::page {
namespace {

constexpr double bins_per_octave = 4;
constexpr double least_drawn = 0.25;

struct Point {
  double x = 0;
  double error = -1;
  std::optional<double> limit;
  const Judged* judged = nullptr;
  Verdict verdict = Verdict::pass;

  /// A failure shows even beside a larger error that is allowed, or that has no such limit.
  void keep_worse(const Point& other) {
    const auto weight = [](const Point& p) {
      return std::tuple(always_fails(p.verdict), p.limit.has_value(), p.error);
    };
    if (weight(other) > weight(*this)) *this = other;
  }
};

/// By figure, then series, then place along the axis.
template <class Place>
using Figures = std::map<std::string, std::map<std::string, std::map<Place, Point>>>;

struct Plots {
  Figures<int> by_size;
  Figures<std::string> by_function;
  Figures<int> by_input;
  std::map<std::string, std::string> units;
  std::map<std::string, std::string_view> meanings;  ///< Of each unit that is drawn.
};

/// Like devices share a series, so a cluster draws no more lines than one node does.
std::string series_of(const Target& target) {
  const Device& device = target.description.device;
  return device.kind == "host" ? target.runtime
                               : fmt::format("{} on {}", target.runtime, device.name);
}

std::string variant_of(const Judged& judged) {
  const std::string_view variant = judged.about().plot.variant;
  return variant.empty() ? "" : fmt::format(" {}", variant);
}

void take_size(const Judged& judged, const std::string& series, Plots& plots) {
  const Plot& plot = judged.about().plot;
  const double size = std::max(plot.size, 1.0);
  for (const auto& [gauge, error] : judged.readings) {
    if (gauge->check != plot.check) continue;
    const CaseShape& id = judged.shape();
    const std::string figure = fmt::format("{} {}{}", id.area, id.format, variant_of(judged));
    plots.units[figure] = fmt::format("{} error, in {}", gauge->check, gauge->unit);
    plots.meanings.try_emplace(gauge->unit, unit_in_words(gauge->unit));
    const auto bin = static_cast<int>(std::log2(size) * bins_per_octave);
    plots.by_size[figure][series][bin].keep_worse(
        {size, error, gauge->limit, &judged,
         error <= gauge->limit ? Verdict::pass : judged.verdict});
  }
}

/// The limit in the unit of the survey's error, if it can be put so.
std::optional<double> limit_of(const Judged& judged, const Survey& survey) {
  for (const auto& [gauge, error] : judged.readings) {
    if (gauge->unit == survey.unit) return gauge->limit;
    // Steps count from the correctly rounded result, which is itself up to half a ULP off.
    if (gauge->unit == "steps" && survey.unit == "ulp") return gauge->limit + 0.5;
  }
  return std::nullopt;
}

int band_of(double x) {
  return x == 0 ? 0 : static_cast<int>(std::copysign(std::ilogb(x) + 2000, x));
}

void take_survey(const CaseLine& line, const Judged& judged, const std::string& series,
                 Plots& plots) {
  const Survey& survey = line.survey;
  const auto limit = limit_of(judged, survey);
  const CaseShape& id = judged.shape();
  const std::string form = variant_of(judged);
  const std::string unit = survey.unit == "ulp" ? "ULP" : survey.unit;
  const Point point{std::strtod(survey.worst_input.c_str(), nullptr), survey.error, limit, &judged,
                    survey.error <= limit ? Verdict::pass : judged.verdict};

  const std::string family = fmt::format("{} {}{}, in {}", id.area, id.format, form, unit);
  plots.units[family] = "worst error, in " + unit;
  plots.meanings.try_emplace(unit, unit_in_words(survey.unit));
  plots.by_function[family][series][id.operation].keep_worse(point);
  if (!limit || !std::isfinite(point.x)) return;
  const std::string function = fmt::format("{} {} {}{}", id.area, id.operation, id.format, form);
  plots.units[function] = "error, in " + unit;
  auto& points = plots.by_input[function][series];
  points[band_of(point.x)].keep_worse(point);
  for (const auto& [x, error] : survey.bands) {
    // Where a result is nearly constant every library is nearly exact, and the page has little
    // room.
    if (error < least_drawn) continue;
    points[band_of(x)].keep_worse(
        {x, error, limit, &judged, error <= *limit ? Verdict::pass : judged.verdict});
  }
}

template <class Place>
Json json_of(const Figures<Place>& figures, const Plots& plots) {
  Json all = Json::array();
  for (const auto& [name, by_series] : figures) {
    Json series = Json::object();
    for (const auto& [label, points] : by_series) {
      for (const auto& [place, p] : points) {
        Json error = std::strtod(fmt::format("{:.4g}", p.error).c_str(), nullptr);
        if (p.error >= largest_error) error = "Infinity";
        Json x = p.x;
        if constexpr (std::is_same_v<Place, std::string>) x = place;
        series[label].push_back(
            {x, error, p.limit ? Json(*p.limit) : Json(), p.verdict, p.judged->id()});
      }
    }
    all.push_back({{"name", name}, {"unit", plots.units.at(name)}, {"series", std::move(series)}});
  }
  return all;
}

}  // namespace

Json plot_data(const Summary& summary) {
  Plots plots;
  for (const Row& row : summary.rows) {
    const std::string series = series_of(row.target());
    row.for_each_case([&](const CaseRef& c) {
      const Judged& judged = *c.judged;
      if (!judged.about().plot.drawn) return;
      if (judged.surveyed) {
        take_survey(summary.record->line_of(judged), judged, series, plots);
      } else if (!judged.readings.empty()) {
        take_size(judged, series, plots);
      }
    });
  }
  return {{"meanings", plots.meanings},
          {"bySize", json_of(plots.by_size, plots)},
          {"byFunction", json_of(plots.by_function, plots)},
          {"byInput", json_of(plots.by_input, plots)}};
}

}  // namespace mathcts::page
