#include "algorithms.hpp"

#include <fmt/format.h>

#include <bit>
#include <numeric>
#include <utility>

#include "limits.hpp"
#include "mathcts/text.hpp"

namespace mathcts::lt {
namespace {

using matmul::Algorithm;
using matmul::Part;
using Native = cublasLtMatmulAlgo_t;

struct Setting {
  std::string_view name;
  cublasLtMatmulAlgoConfigAttributes_t attribute;
  std::size_t bytes = 4;
  std::int32_t usual = 0;

  [[nodiscard]] std::int32_t of(const Native& native) const {
    std::int32_t value = 0;
    std::size_t written = 0;
    check(cublasLtMatmulAlgoConfigGetAttribute(&native, attribute, &value, bytes, &written),
          "cublasLtMatmulAlgoConfigGetAttribute");
    return value;
  }
  void set(Native& native, std::int64_t value) const {
    check(cublasLtMatmulAlgoConfigSetAttribute(&native, attribute, &value, bytes),
          "cublasLtMatmulAlgoConfigSetAttribute");
  }
};

constexpr Setting number_of_family{"", CUBLASLT_ALGO_CONFIG_ID};
constexpr Setting tile{"tile", CUBLASLT_ALGO_CONFIG_TILE_ID};
constexpr Setting stages{"stages", CUBLASLT_ALGO_CONFIG_STAGES_ID};
constexpr Setting option{"option", CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION};
constexpr Setting inner{"inner", CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID, 2};
constexpr Setting cluster{"cluster", CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID, 2};
constexpr Setting swizzle{"swizzle", CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING};
constexpr Setting splits{"splits", CUBLASLT_ALGO_CONFIG_SPLITK_NUM, 4, 1};
constexpr Setting reduction{"reduction", CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME};
constexpr std::array settings{tile, stages, option, inner, cluster, swizzle, splits, reduction};

/// A family that is for another GPU has up to millions of settings, and accepts none.
constexpr std::int64_t kernels_before_giving_up = 120;

std::vector<std::uint32_t> capabilities(const Native& native,
                                        cublasLtMatmulAlgoCapAttributes_t attribute) {
  std::size_t bytes = 0;
  check(cublasLtMatmulAlgoCapGetAttribute(&native, attribute, nullptr, 0, &bytes),
        "cublasLtMatmulAlgoCapGetAttribute");
  std::vector<std::uint32_t> values(std::max<std::size_t>(bytes / sizeof(std::uint32_t), 1));
  if (bytes > 0)
    check(cublasLtMatmulAlgoCapGetAttribute(&native, attribute, values.data(), bytes, &bytes),
          "cublasLtMatmulAlgoCapGetAttribute");
  return values;
}

std::uint32_t capability(const Native& native, cublasLtMatmulAlgoCapAttributes_t attribute) {
  return capabilities(native, attribute).front();
}

}  // namespace

CublasPlan::CublasPlan(const gpu::Gpu& gpu, gpu::AmpleWorkspace& ample, const matmul::Case& c,
                       const matmul::Addresses& at)
    : Plan(gpu, ample, c, at) {
  if (c.mode == matmul::Mode::fast_sums) set(CUBLASLT_MATMUL_DESC_FAST_ACCUM, std::int8_t{1});
#if MATHCTS_CUBLAS_VERSION >= 1301
  if (c.mode != matmul::Mode::emulated) return;
  // Otherwise it emulates only where that is faster.
  cublasLtEmulationDesc_t made = nullptr;
  check(cublasLtEmulationDescCreate(&made), "cublasLtEmulationDescCreate");
  emulation_ = Owned<cublasLtEmulationDesc_t>(made, cublasLtEmulationDescDestroy);
  const std::int32_t eager = CUBLAS_EMULATION_STRATEGY_EAGER;
  check(cublasLtEmulationDescSetAttribute(made, CUBLASLT_EMULATION_DESC_STRATEGY, &eager,
                                          sizeof eager),
        "cublasLtEmulationDescSetAttribute");
  set(CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR, static_cast<void*>(made));
#endif
}

bool CublasPlan::is_promised() const { return is_documented(c_); }

std::uint32_t CublasPlan::alignment(Part part) const {
  const matmul::Layout layout = layout_of(c_, part);
  const auto bytes = [&](std::int64_t elements) {
    return static_cast<std::uint64_t>(elements * bits_of(layout.type) / 8);
  };
  return 1U << std::countr_zero(std::bit_cast<std::uint64_t>(at_[part].as()) | bytes(layout.ld) |
                                bytes(c_.batch > 1 ? layout.stride : 0) | 256U);
}

std::uint32_t CublasPlan::reductions() const {
  const bool harmless = c_.types.out == c_.types.sum || c_.mode == matmul::Mode::narrow_sums;
  return harmless ? CUBLASLT_REDUCTION_SCHEME_MASK : CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE;
}

void CublasPlan::prefer(cublasLtMatmulPreference_t preference) const {
  for (const auto& [attribute, value] :
       {std::pair{CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, reductions()},
        {CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, alignment(Part::a)},
        {CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, alignment(Part::b)},
        {CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, alignment(Part::c)},
        {CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, alignment(Part::d)}})
    check(cublasLtMatmulPreferenceSetAttribute(preference, attribute, &value, sizeof value),
          "cublasLtMatmulPreferenceSetAttribute");
}

Algorithm CublasPlan::describe(Suggestion suggestion) const {
  const std::int32_t number = number_of_family.of(suggestion.algo);
  std::string name = std::to_string(number);
  for (const Setting& setting : settings) {
    if (const std::int32_t value = setting.of(suggestion.algo); value != setting.usual)
      name += fmt::format(",{}{}", setting.name, value);
  }
  return {std::move(name), number, suggestion.workspaceSize, suggestion.algo,
          std::max(splits.of(suggestion.algo), 1)};
}

auto CublasPlan::family(int number) const -> std::optional<Native> {
  const matmul::Types& t = c_.types;
  Native native{};
  if (cublasLtMatmulAlgoInit(shared_handle(), gpu::computing_of(c_), gpu::type_of(t.scalars()),
                             gpu::type_of(t.a), gpu::type_of(t.b), gpu::type_of(t.c),
                             gpu::type_of(t.out), number, &native) != CUBLAS_STATUS_SUCCESS)
    return std::nullopt;
  // cublasLtMatmulAlgoCheck sees no pointers, so it cannot tell these.
  for (const auto& [attribute, part] : {std::pair{CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES, Part::a},
                                        {CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES, Part::b},
                                        {CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES, Part::c},
                                        {CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES, Part::d}}) {
    if (capability(native, attribute) > alignment(part)) return std::nullopt;
  }
  if (!c_.in_place && capability(native, CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT) == 0)
    return std::nullopt;
  return native;
}

std::optional<Algorithm> CublasPlan::checked(const Native& native) const {
  Suggestion result{};
  if (cublasLtMatmulAlgoCheck(shared_handle(), description_.get(), layout(Part::a), layout(Part::b),
                              layout(Part::c), layout(Part::d), &native,
                              &result) != CUBLAS_STATUS_SUCCESS ||
      result.workspaceSize > most_workspace_)
    return std::nullopt;
  result.algo = native;
  return describe(result);
}

std::vector<Algorithm> CublasPlan::launches(Native kernel) const {
  std::vector<Algorithm> all;
  for (const auto& [setting, end] : {std::pair<Setting, int>{cluster, CUBLASLT_CLUSTER_SHAPE_END},
                                     {inner, CUBLASLT_MATMUL_INNER_SHAPE_END}}) {
    std::vector<Algorithm> found;
    for (int value = 1; value < end; ++value) {
      setting.set(kernel, value);
      if (auto one = checked(kernel)) found.push_back(std::move(*one));
    }
    setting.set(kernel, 0);
    // A kernel that takes every value ignores the setting.
    if (std::ssize(found) + 1 < end) all.insert(all.end(), found.begin(), found.end());
  }
  if (auto plain = checked(kernel)) all.push_back(std::move(*plain));
  return all;
}

void CublasPlan::add_family(const Native& first, Random& random,
                            std::vector<Algorithm>& all) const {
  const matmul::Choice& choice = c_.algorithms;
  if (choice.splits > 1 && capability(first, CUBLASLT_ALGO_CAP_SPLITK_SUPPORT) == 0) return;
  std::vector<std::uint32_t> schemes;
  for (const std::uint32_t scheme : {1U, 2U, 4U}) {
    if (choice.splits > 1 &&
        (scheme & reductions() & capability(first, CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK)) != 0)
      schemes.push_back(scheme);
  }
  if (choice.splits == 1) schemes = {CUBLASLT_REDUCTION_SCHEME_NONE};
  const std::array<std::pair<Setting, std::vector<std::uint32_t>>, 3> listed{
      {{tile, capabilities(first, CUBLASLT_ALGO_CAP_TILE_IDS)},
       {stages, capabilities(first, CUBLASLT_ALGO_CAP_STAGES_IDS)},
       {reduction, schemes}}};
  const std::int64_t swizzles = capability(first, CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT) + 1;
  std::int64_t kernels = swizzles * (capability(first, CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX) + 1);
  for (const auto& one : listed) kernels *= std::ssize(one.second);
  if (kernels == 0) return;

  // A step that shares no factor with their count visits each once, in a scattered order.
  std::int64_t step = (kernels * 5 / 8) + 1;
  while (std::gcd(step, kernels) != 1) ++step;
  const std::int64_t start = random.between(0, kernels - 1);
  const bool every = choice.count == matmul::Choice::every;
  std::int64_t found = 0;
  for (std::int64_t i = choice.part - 1, misses = 0; i < kernels && (every || found < choice.count);
       i += choice.parts) {
    Native kernel = first;
    std::int64_t index = (start + (i * step)) % kernels;
    for (const auto& [setting, values] : listed)
      setting.set(kernel,
                  values[std::exchange(index, index / std::ssize(values)) % std::ssize(values)]);
    swizzle.set(kernel, index % swizzles);
    option.set(kernel, index / swizzles);
    splits.set(kernel, choice.splits);
    const std::vector<Algorithm> ways = launches(kernel);
    if (ways.empty()) {
      if (++misses > kernels_before_giving_up * (every ? 10 : 1) && (found == 0 || !every)) break;
      continue;
    }
    ++found;
    if (every)
      all.insert(all.end(), ways.begin(), ways.end());
    else
      all.push_back(ways[mix(start + i) % ways.size()]);
  }
}

std::vector<Algorithm> CublasPlan::accepted(Random random) {
  const matmul::Types& t = c_.types;
  std::vector<int> numbers(256);
  int count = 0;
  check(cublasLtMatmulAlgoGetIds(shared_handle(), gpu::computing_of(c_), gpu::type_of(t.scalars()),
                                 gpu::type_of(t.a), gpu::type_of(t.b), gpu::type_of(t.c),
                                 gpu::type_of(t.out), static_cast<int>(numbers.size()),
                                 numbers.data(), &count),
        "cublasLtMatmulAlgoGetIds");
  // A fault that spoils the context hides the families after it, so they come in any order.
  for (int i = count - 1; i > 0; --i) std::swap(numbers[i], numbers[random.between(0, i)]);
  std::vector<Algorithm> all;
  for (const int number : std::span(numbers).first(count)) {
    if (const auto first = family(number)) add_family(*first, random, all);
  }
  return all;
}

Algorithm CublasPlan::named(const std::string& name) {
  const std::vector<std::string> words = split(name, ",");
  std::optional<Native> native = family(parse_number<int>(words.front()).value_or(-1));
  for (const std::string_view word : std::span(words).subspan(1)) {
    const auto* setting = std::ranges::find_if(
        settings, [word](const Setting& s) { return word.starts_with(s.name); });
    const auto value = setting == settings.end()
                           ? std::nullopt
                           : parse_number<std::int32_t>(word.substr(setting->name.size()));
    if (!value)
      throw Unsupported(fmt::format("'{}' is no setting of the runtime's algorithms", word));
    if (native) setting->set(*native, *value);
  }
  if (native && (static_cast<std::uint32_t>(reduction.of(*native)) & ~reductions()) != 0)
    throw Unsupported(
        "that algorithm adds partial sums in the output's format, which needs mode=narrow-sums");
  if (auto found = native ? checked(*native) : std::nullopt) return std::move(*found);
  throw Unsupported("the runtime does not accept that algorithm for this problem");
}

}  // namespace mathcts::lt
