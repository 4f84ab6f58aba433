// The families that vary a transform's lengths and batch count, in packed layouts.
#include <algorithm>

#include "fft/family.hpp"

namespace mathcts::fft {
namespace {

constexpr std::int64_t longest = std::int64_t{1} << 20U;

}  // namespace

}  // namespace mathcts::fft
// The families that vary where the elements lie.
#include <algorithm>
#include <numeric>
#include <utility>

#include "fft/family.hpp"

namespace mathcts::fft {
namespace {

using Order = std::vector<std::size_t>;

}  // namespace

}  // namespace mathcts::fft
// The families that store their data in ways that only some runtimes have.
#include "fft/family.hpp"

namespace mathcts::fft {
namespace {}  // namespace

}  // namespace mathcts::fft
// The families of transforms that only some runtimes have.
#include "fft/family.hpp"

namespace mathcts::fft {}  // namespace mathcts::fft
// The families that vary what a plan is given, and what is done with it.
#include <algorithm>

#include "fft/family.hpp"

namespace mathcts::fft {
namespace {}  // namespace

}  // namespace mathcts::fft
