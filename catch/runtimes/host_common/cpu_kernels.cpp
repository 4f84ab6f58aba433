#include "cpu_kernels.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "mathcts/resources.hpp"
#include "mathcts/text.hpp"

namespace mathcts {
namespace {

using Find = std::function<Symbol(const std::string&)>;

struct Processor {
  std::string_view name;  ///< As the libraries have it, in lower case.
  std::string_view
      features;  ///< What its kernels need beyond SSE3. No library checks a forced choice.
};

constexpr std::string_view avx512 = "avx512f avx512cd avx512bw avx512dq avx512vl";
constexpr std::array<Processor, 25> processors{{
    {"generic", "sse2"},
    {"prescott", "pni"},
    {"core2", "ssse3"},
    {"atom", "ssse3"},
    {"nano", "ssse3"},
    {"penryn", "sse4_1"},
    {"dunnington", "sse4_1"},
    {"nehalem", "sse4_2"},
    {"sandybridge", "avx"},
    {"haswell", "avx2 fma"},
    {"skylakex", avx512},
    {"skx", avx512},
    {"cooperlake", "avx512_bf16"},
    {"sapphirerapids", "avx512_bf16 amx_bf16"},
    {"knl", "avx512pf"},
    {"opteron", "3dnow"},
    {"barcelona", "sse4a misalignsse"},
    {"bobcat", "sse4a misalignsse"},
    {"bulldozer", "fma4"},
    {"piledriver", "fma4 fma"},
    {"steamroller", "fma4 fma"},
    {"excavator", "fma4 avx2"},
    {"zen", "avx2 fma"},
    {"zen2", "avx2 fma"},
    {"zen3", "avx2 fma"},
}};

bool can_execute(std::string_view name) {
  const auto* found = std::ranges::find(processors, name, &Processor::name);
  return found != processors.end() &&
         std::ranges::all_of(split(found->features, " "), processor_has);
}

void offer(Description& about, const char* variable, std::string_view value) {
  if (std::getenv(variable) == nullptr)
    about.ways_to_other_kernels.push_back({{variable, std::string(value)}});
}

/// It takes a name that it does not know for a wish to choose by itself.
void describe_openblas(Symbol core, Description& about) {
  about.kernels = lower_case(core.call<const char*>());
  if (about.version_text.find("DYNAMIC_ARCH") == std::string::npos) return;
  for (const Processor& processor : processors) {
    const bool of_blis = processor.name == "generic" || processor.name == "skx" ||
                         processor.name == "knl" || processor.name == "zen2" ||
                         processor.name == "zen3";
    if (!of_blis && can_execute(processor.name)) offer(about, "OPENBLAS_CORETYPE", processor.name);
  }
}

/// Its variable takes a number, whose meaning changes between versions. "generic" has the last.
void describe_blis(Symbol chosen, Symbol name_of, Description& about) {
  about.kernels = name_of.call<const char*>(chosen.call<int>());
  std::string_view name;
  for (int number = 0; name != "generic" && number < 64; ++number) {
    name = name_of.call<const char*>(number);
    if (can_execute(name)) offer(about, "BLIS_ARCH_TYPE", std::to_string(number));
  }
}

/// The numbers are those of mkl_types.h. It takes no more than the processor has, and on another
/// maker's than Intel's it knows only its own choice and the compatible one.
void describe_mkl(Symbol asked, Symbol automatic, Description& about) {
  const std::map<int, std::string> branches{{3, "compatible"}, {4, "sse2"},  {8, "sse4_2"},
                                            {9, "avx"},        {10, "avx2"}, {12, "avx512"},
                                            {14, "avx512_e1"}, {15, "avx10"}};
  auto branch = branches.find(asked.call<int>(1));
  if (branch == branches.end()) branch = branches.find(automatic.call<int>());
  about.kernels = branch == branches.end() ? "auto" : branch->second;
  if (std::getenv("MKL_ENABLE_INSTRUCTIONS") != nullptr) return;
  for (const char* value : {"COMPATIBLE", "SSE4_2", "AVX", "AVX2", "AVX512"})
    offer(about, "MKL_CBWR", value);
}

}  // namespace

void describe_kernels(const Find& find, Description& about) {
  const auto both = [&](const char* component, const char* first, const char* second,
                        auto describe) {
    if (about.components.contains(component) && find(first) && find(second))
      describe(find(first), find(second), about);
  };
  if (const Symbol core = find("openblas_get_corename");
      core && about.components.contains("openblas"))
    describe_openblas(core, about);
  both("blis", "bli_arch_query_id", "bli_arch_string", describe_blis);
  both("mkl", "MKL_CBWR_Get", "MKL_CBWR_Get_Auto_Branch", describe_mkl);
}

}  // namespace mathcts
