// A token is words with _ between them. Lists are row-major, and run to the next word that is not
// a number.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "fft/notations.hpp"
#include "mathcts/errors.hpp"
#include "mathcts/text.hpp"

namespace mathcts::fft {
namespace {

/// The factor that rocFFT's tests use for the word "scale".
constexpr double token_scale = 0.1239;

class Words {
 public:
  explicit Words(std::string_view token) : words_(split(token, "_")) {}

  [[nodiscard]] bool done() const { return next_ == words_.size(); }

  /// The position among the choices of the next word.
  std::size_t choose(std::initializer_list<std::string_view> choices) {
    const auto* found = done() ? choices.end() : std::ranges::find(choices, words_[next_]);
    if (found == choices.end()) {
      throw Error(fmt::format("expected {}, and found {}",
                              fmt::join(choices.begin(), choices.end(), " or "),
                              done() ? "the end" : "'" + words_[next_] + "'"));
    }
    ++next_;
    return static_cast<std::size_t>(found - choices.begin());
  }

  const std::string& take() { return words_.at(next_++); }

  Extents numbers(std::string_view after, std::size_t most) {
    Extents list;
    for (; !done() && !words_[next_].empty() &&
           words_[next_].find_first_not_of("0123456789") == std::string::npos;
         ++next_) {
      const auto number = parse_number<std::int64_t>(words_[next_]);
      if (!number) throw Error(fmt::format("'{}' would overflow", words_[next_]));
      list.push_back(*number);
    }
    if (list.empty() || list.size() > most)
      throw Error(fmt::format("{} needs {} {}", after,
                              most == 1 ? "just" : "at least one, and at most",
                              counted(most, "number")));
    return list;
  }

 private:
  std::vector<std::string> words_;
  std::size_t next_ = 0;
};

/// What a token says of one side. What it leaves out is empty or 0.
struct Given {
  Extents strides;
  bool planar = false;
  std::int64_t distance = 0;
  Extents offsets{0};
};

void read_side(const std::string& part, Words& words, const Problem& problem, Side side,
               Given& given) {
  if (part.ends_with("dist")) {
    given.distance = words.numbers(part, 1).front();
  } else if (part.ends_with("offset")) {
    given.offsets = words.numbers(part, 2);
  } else {
    given.strides = words.numbers(part, problem.lengths.size());
    if (is_real(problem, side)) {
      words.choose({"R", "UN"});
    } else {
      given.planar = (is_half_real(problem) ? words.choose({"HI", "HP", "UN"})
                                            : words.choose({"CI", "CP", "UN"})) == 1;
    }
  }
}

/// The strides that are given are the fastest, and the other axes are packed around them.
Layout complete(const Problem& problem, Side side, const Given& given) {
  if (given.planar && given.offsets.front() != given.offsets.back())
    throw Error("the two planes must have one offset");
  Layout layout = packed_layout(problem, side);
  Extents steps = layout.strides;
  steps.insert(steps.begin(), layout.distance);
  const std::size_t first_given = layout.strides.size() - given.strides.size();
  layout.distance = 0;
  std::int64_t reach = 1;
  for (std::size_t axis = layout.strides.size(); axis-- > 0;) {
    layout.strides[axis] = axis >= first_given ? given.strides[axis - first_given] : reach;
    if (__builtin_mul_overflow(layout.strides[axis], steps[axis] / steps[axis + 1], &reach))
      throw Error("its size would overflow");
    layout.distance = std::max(layout.distance, reach);
  }
  if (given.distance != 0) layout.distance = given.distance;
  layout.offset = given.offsets.front();
  layout.planar = given.planar;
  return layout;
}

}  // namespace

Case parse_rocfft_token(std::string_view token) {
  Words words(token);
  Case c;
  Problem& problem = c.problem;
  const bool real = words.choose({"complex", "real"}) == 1;
  const bool inverse = words.choose({"forward", "inverse"}) == 1;
  problem.direction = inverse ? Direction::inverse : Direction::forward;
  if (real) problem.operation = inverse ? Operation::c2r : Operation::r2c;
  words.choose({"len"});
  problem.lengths = words.numbers("len", 3);
  problem.precision = all_precisions.at(words.choose({"single", "double", "half"}));
  problem.placement =
      words.choose({"op", "ip"}) == 1 ? Placement::in_place : Placement::out_of_place;

  std::array<Given, 2> sides;
  for (std::set<std::string> seen; !words.done();) {
    const std::string part = words.take();
    if (!seen.insert(part).second) throw Error(fmt::format("'{}' is given twice", part));
    constexpr std::array<std::string_view, 6> layout_parts{"istride", "idist", "ioffset",
                                                           "ostride", "odist", "ooffset"};
    if (std::ranges::count(layout_parts, part) != 0) {
      const Side side = part[0] == 'i' ? Side::input : Side::output;
      read_side(part, words, problem, side, sides.at(static_cast<std::size_t>(side)));
    } else if (part == "batch") {
      set_batch(problem, words.numbers(part, 1));
    } else if (part == "CB") {
      problem.callbacks = Callbacks::both;
    } else if (part == "scale") {
      problem.scale = token_scale;
    } else if (part == "autoallocation") {
      if (words.choose({"on", "off"}) == 1) c.life = Lifecycle::work_area;
    } else if (part == "ifield" || part == "ofield" || part == "multigpu" || part == "multiGPU") {
      throw Error("mathcts has no transforms across several devices");
    } else {
      throw Error(fmt::format("unknown word '{}'", part));
    }
  }
  for (const Side side : both_sides)
    problem.layout(side) = complete(problem, side, sides.at(static_cast<std::size_t>(side)));
  validate(c);
  return c;
}

}  // namespace mathcts::fft
