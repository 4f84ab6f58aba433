// An adapter with every feature of the area matmul, on PLANTED_GPUS make-believe GPUs. With nothing
// planted it is right.
#include <dlfcn.h>
#include <fmt/format.h>

#include <atomic>
#include <cstring>

#include "mathcts/matmul/caller.hpp"
#include "mathcts/text.hpp"
#include "matmul_unit.hpp"
#include "transform.hpp"

namespace mathcts {
namespace {

using matmul::Algorithm;
using matmul::Part;
using planted::is_planted;
using planted::Kernel;

Algorithm algorithm_of(Kernel kernel) {
  return {fmt::format("{},{},{}", kernel.family, kernel.tile, kernel.splits), kernel.family,
          kernel.splits > 1 ? 256U : 0U, kernel};
}

class PlantedPlan final : public matmul::Plan {
 public:
  PlantedPlan(matmul::Case c, bool last_gpu) : c_(std::move(c)), last_gpu_(last_gpu) {}

  std::vector<Algorithm> suggested() override { return {algorithm_of({1, 0, 1})}; }

  std::vector<Algorithm> accepted(Random random) override {
    const matmul::Choice& choice = c_.algorithms;
    std::vector<Algorithm> all;
    for (const int family : {1, 2}) {
      const std::int64_t start = random.between(0, 5);
      for (std::int64_t i = choice.part - 1; i < (choice.count == matmul::Choice::every ? 6 : 1);
           i += choice.parts)
        all.push_back(algorithm_of(
            {family, static_cast<int>((start + i) % 6), static_cast<int>(choice.splits)}));
    }
    return all;
  }

  Algorithm named(const std::string& name) override {
    const std::vector<std::string> words = split(name, ",");
    return algorithm_of({std::stoi(words.at(0)), std::stoi(words.at(1)), std::stoi(words.at(2))});
  }

  void launch(const Algorithm& algorithm, const matmul::Addresses& at, Pointer workspace) override {
    const auto kernel = std::any_cast<Kernel>(algorithm.native);
    if (is_planted("accepts-then-refuses") && kernel.family == 2)
      throw BadStatus("the product", "NOT_SUPPORTED");
    auto* const work = workspace.as<std::byte>();
    if (work != nullptr && is_planted("trusts-workspace") && algorithm.workspace > 0 &&
        *work != std::byte{0})
      return;
    if (work != nullptr)
      std::memset(work, 0, algorithm.workspace + (is_planted("overruns-workspace") ? 4 : 0));
    ++launches_;
    // A bad card knows nothing of plans.
    static std::atomic<int> on_the_card = 0;
    const bool seventh = ++on_the_card == 7;
    if (is_planted("skips-a-call") && seventh) return;
    planted::multiply(c_, at, kernel);

    auto* const d = at[Part::d].as<std::byte>();
    const matmul::Layout layout = layout_of(c_, Part::d);
    const std::int64_t bytes = bits_of(layout.type) / 8;
    if (is_planted("writes-whole-tiles") && layout.ld > layout.line_length())
      std::memset(d + (layout.line_length() * bytes), 0, bytes);
    if (is_planted("scratch-in-a") && kernel.family == 2)
      *at[Part::a].as<std::byte>() ^= std::byte{1};
    if ((is_planted("varies") && launches_ % 2 == 0 && !c_.is_exact()) ||
        (is_planted("flips-once") && last_gpu_ && seventh) || (is_planted("odd-card") && last_gpu_))
      *d ^= std::byte{1};
  }

  [[nodiscard]] std::string route() const override { return "planted"; }

 private:
  matmul::Case c_;
  bool last_gpu_;
  int launches_ = 0;
};

struct Products final : matmul::Backend {
  explicit Products(bool last) : last_gpu(last) {}
  [[nodiscard]] std::optional<std::string> cannot(const matmul::Case& c) const override {
    if (c.threads > 0) return "it has no threads";
    if (c.m * c.n * c.k * c.batch > (is_planted("tf32-when-large") ? 2000000000 : 40000000))
      return "it is too slow for that";
    return std::nullopt;
  }
  [[nodiscard]] bool tiles_scales() const override { return true; }
  std::unique_ptr<matmul::Plan> plan(const matmul::Case& c,
                                     const matmul::Addresses& /*at*/) override {
    return std::make_unique<PlantedPlan>(c, last_gpu);
  }
  bool last_gpu;
};

/// Its programs call planted_product, in this module.
struct PlantedCaller final : matmul::Caller {
  void set_up(repro::Program& program) const override {
    Dl_info own{};
    dladdr(reinterpret_cast<void*>(&algorithm_of), &own);
    repro::on_host(program, {own.dli_fname});
  }
  [[nodiscard]] bool tiles_scales() const override { return true; }
  [[nodiscard]] matmul::Calls calls(const matmul::Case& c, const repro::Fault& /*fault*/,
                                    repro::Program& program) const override {
    std::string addresses;
    for (const std::string_view name : matmul::operand_names.all) {
      const std::string& address = program.values.find(name)->second;
      addresses += (address.empty() ? "nullptr" : address) + ", ";
    }
    const bool exact = c.workspace == matmul::Workspace::exact;
    return {
        fmt::format("{}const void* at[] = {{{}}};", exact ? "@use kit/workspace\n" : "", addresses),
        fmt::format("if (!call<bool>(\"planted_product\", \"{}\", at, {})) wrong(\"It refused.\");",
                    to_id(c),
                    exact ? fmt::format("workspace({})", chosen(c).workspace) : "nullptr")};
  }
  static Algorithm chosen(const matmul::Case& c) {
    PlantedPlan plan(c, true);
    return c.algorithms.name.empty() ? plan.suggested().front() : plan.named(c.algorithms.name);
  }
};

struct PlantedAdapter final : Adapter {
  std::vector<Description> discover() override {
    std::vector<Description> found(std::max(gpus, 1));
    for (int i = 0; Description & about : found) {
      about.version = "1.0";
      if (gpus > 0)
        about.device = {std::to_string(i),
                        "gpu",
                        "Planted GPU",
                        "",
                        "",
                        fmt::format("GPU-{}", i),
                        fmt::format("0000:0{}:00.0", i),
                        ""};
      ++i;
    }
    return found;
  }
  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& device) override {
    return std::make_unique<Products>(gpus == 0 || device == std::to_string(gpus - 1));
  }
  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& /*about*/) override {
    return std::make_shared<PlantedCaller>();
  }
  const char* text = std::getenv("PLANTED_GPUS");
  int gpus = text == nullptr ? 0 : std::stoi(text);
};

}  // namespace
}  // namespace mathcts

/// `addresses` has one for each Part. A process makes calls of one case only.
extern "C" __attribute__((visibility("default"))) bool planted_product(const char* id,
                                                                       void* const* addresses,
                                                                       void* workspace) {
  using namespace mathcts;
  static const matmul::Case c = matmul::parse_id(id);
  static PlantedPlan plan(c, true);
  matmul::Addresses at;
  for (std::size_t i = 0; i < matmul::part_count; ++i) at.all.at(i).base = addresses[i];
  try {
    plan.launch(PlantedCaller::chosen(c), at, {workspace});
  } catch (const BadStatus&) {
    return false;
  }
  return true;
}

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::PlantedAdapter>().release();
}
