#include "math/leads.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace mathcts::math {
namespace {

/// The share of a hunt that only explores. After it, one stretch in eight does.
constexpr double opening = 0.125;

/// How many leads are followed at first, and at last.
constexpr double most_leads = 128;
constexpr double fewest_leads = 2;

/// A part of the domain is a 128th of a binade.
constexpr int part_bits = 7;

/// What a lead's badness counts for after a whole hunt. An early stroke of luck then gives way to a
/// place where errors are large again and again.
constexpr double fading = 0.85;

}  // namespace

Leads::Leads(const Case& c, std::uint64_t seed, int length)
    : function_(function_named(c.function)),
      format_(c.precision),
      length_(length),
      maker_(c, seed),
      random_(seed, to_id(c)),
      landmarks_(maker_.thresholds_and_zeros()) {}

void Leads::rank(double progress) {
  const double faded = std::pow(fading, progress - std::exchange(progress_, progress));
  const double narrowing = std::max(progress - opening, 0.0) / (1 - opening);
  const auto count =
      static_cast<std::size_t>(most_leads * std::pow(fewest_leads / most_leads, narrowing));
  ranked_.clear();
  for (auto& [key, region] : regions_) {
    std::vector<Lead>& leads = region.leads;
    leads.insert(leads.end(), region.fresh.begin(), region.fresh.end());
    region.fresh.clear();
    std::ranges::sort(leads, std::greater{},
                      [](const Lead& lead) { return std::pair(lead.badness, lead.input); });
    std::unordered_set<std::uint64_t> parts;
    std::erase_if(leads, [&](const Lead& lead) {
      return parts.size() == count || !parts.insert(lead.part).second;
    });
    for (Lead& lead : leads) lead.badness *= faded;
    region.least = leads.size() == count ? leads.back().badness : 0;
    ranked_.push_back(&region);
  }
  std::ranges::stable_sort(ranked_, std::greater{}, &Region::explored);
}

std::int64_t Leads::distance(int bits) {
  const std::int64_t least = std::int64_t{1} << random_.between(0, bits);
  return random_.between(least, (2 * least) - 1);
}

Input Leads::explore() {
  const std::int64_t kind = random_.between(0, 9);
  if (kind == 0) return maker_.by_bits();
  if (kind > 3) return maker_.in_domain();
  Input input = random_.pick(landmarks_);
  input[0] = format_.stepped(
      input[0], (random_.one_in(2) ? 1 : -1) * (distance(std::min(format_.digits - 1, 24))
                                                << std::max(format_.digits - 26, 0)));
  return input;
}

Aim Leads::around(const Input& input) {
  Aim aim{input, static_cast<std::size_t>(
                     random_.between(0, static_cast<std::int64_t>(function_.arity()) - 1))};
  // Errors have parts that change over every scale. A near input shares the slow ones, and draws
  // the others anew.
  const int skipped = random_.one_in(4) ? 0 : std::max(format_.digits - 30, 0);
  const std::int64_t reach = distance(format_.digits - 2 - skipped) << skipped;
  for (std::size_t i = 0; i < function_.arity(); ++i) {
    if (i == aim.argument || random_.one_in(4))
      aim.centre.at(i) =
          format_.stepped(input.at(i), random_.between(-reach - length_, reach + length_));
  }
  aim.stride = 1 + (reach / length_);
  return aim;
}

Aim Leads::next() {
  if (progress_ < opening || ranked_.empty() || random_.one_in(8))
    return {explore(),
            static_cast<std::size_t>(
                random_.between(0, static_cast<std::int64_t>(function_.arity()) - 1)),
            random_.between(1, std::max<std::int64_t>(
                                   (std::int64_t{1} << (format_.digits - 15)) / length_, 1))};
  const std::vector<Lead>& leads =
      ranked_[random_.one_in(2) ? 0 : random_.bits() % ranked_.size()]->leads;
  const double place =
      std::pow(std::abs(random_.symmetric()), 3) * static_cast<double>(leads.size());
  return around(leads[std::min(static_cast<std::size_t>(place), leads.size() - 1)].input);
}

void Leads::take(const Input& input, WorstResults::Standing standing) {
  if (!(standing.badness > 0)) return;
  const auto part_of = [this](double x) {
    // Many functions change as much towards 1 as towards 0, so there the distance from it counts.
    const bool near_one = std::abs(std::abs(x) - 1) < std::ldexp(1.0, -part_bits);
    return format_.bits_of(near_one ? (std::abs(x) - 1) / 0x1p64 : x) >>
           (format_.digits - 1 - part_bits);
  };
  Region& region = regions_[standing.region];
  if (progress_ < opening) ++region.explored;
  if (standing.badness > region.least) {
    region.fresh.push_back(
        {input, standing.badness, (part_of(input[0]) << 32U) | (part_of(input[1]) >> part_bits)});
  }
}

}  // namespace mathcts::math
