// Compiled once for each of CUDA and HIP.
#include "programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>
#include <optional>

#include "compiler.hpp"
#include "mathcts/hex_float.hpp"
#include "mathcts/math/catalogue.hpp"
#include "mathcts/text.hpp"
#include "rows.hpp"
#include "texts.hpp"

namespace mathcts::rtc {
namespace {

using math::Form;
using routines::Launch;

/// The headers of the small formats take most of a compilation, so this many rows share one.
constexpr std::size_t rows_together = 96;

/// Such rows get kernels of their own, so that a fault in their headers fails no others.
bool uses_fp6_or_fp4(const Row& row) {
  const std::string_view name = row.name;
  return std::ranges::any_of(std::array{"e2m3", "e3m2", "e2m1"}, [&](const char* format) {
    return name.find(format) != std::string_view::npos;
  });
}

/// `dialect` is empty for rows that need no header of the vendor's.
std::string program(const std::optional<std::string>& dialect, const std::string& declarations,
                    const std::string& statements) {
  return fmt::format(R"({}{}{}
namespace mathcts::gpu {{
{}
extern "C" __global__ void evaluate(Launch launch) {{
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i > 0 && i >= launch.count) return;
{}}}
}}
)",
                     dialect ? std::string(*dialect).append(half_types_text) : "", elements_text,
                     dialect ? type_names_text : "", declarations, statements);
}

Loaded load(const std::string& source, Form form, const std::string& architecture) {
  Loaded loaded;
  const bool headers = source.find("#include") != std::string::npos;
  for (const auto& options : compilations(form, architecture, headers))
    loaded = compile(source, options);
  return loaded;
}

/// Its rows are one kernel.
class Program {
 public:
  Program(std::span<const Row> rows, bool small_formats, std::string architecture, Form form)
      : rows_(rows),
        small_formats_(small_formats),
        architecture_(std::move(architecture)),
        form_(form) {}

  void launch(const Launch& arguments, void* stream) {
    std::unique_lock lock(mutex_);
    if (!loaded_) loaded_ = load(source(), form_, architecture_);
    lock.unlock();
    loaded_(arguments, (arguments.count / block_size) + 1, stream);
  }

 private:
  [[nodiscard]] std::string source() const {
    std::string declarations;
    std::string statements;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      declarations += fmt::format("struct Row{} {{ MATHCTS_ROW_MEMBERS(__device__, {}, {}) }};\n",
                                  i, rows_[i].kind, rows_[i].expression);
      statements += fmt::format("  if (launch.row == {0}) apply<Row{0}>(launch, i, 0);\n", i);
    }
    if (!small_formats_) return program(std::nullopt, declarations, statements);
    return program(dialect_text(uses_fp6_or_fp4(rows_.front())), declarations, statements);
  }

  std::span<const Row> rows_;
  bool small_formats_;
  std::string architecture_;
  Form form_;
  std::mutex mutex_;
  Loaded loaded_;
};

std::string literal(double x) {
  if (std::isfinite(x)) return hex_float(x);
  if (std::isnan(x)) return "__longlong_as_double(0x7ff8000000000000LL)";
  return fmt::format("{}__longlong_as_double(0x7ff0000000000000LL)", x < 0 ? "-" : "");
}

/// The inputs, which are on the host, become constants of the kernel.
template <class T>
std::string folded_source(const Row& row, const Launch& launch) {
  std::string statements =
      "  if (i > 0) return;\n  using T = " + std::string(row.kind) + "::Type;\n";
  for (unsigned i = 0; i < launch.count; ++i) {
    statements += "  { int n = 0;";
    for (const auto& [name, array] :
         {std::pair{'x', launch.x}, {'y', launch.y}, {'z', launch.z}, {'w', launch.w}}) {
      statements += array == nullptr ? fmt::format(" T {} = 0;", name)
                                     : fmt::format(" const T {} = {};", name,
                                                   literal(static_cast<const T*>(array)[i]));
    }
    statements += fmt::format(" {}::store(launch, {}, {}); }}\n", row.kind, i, row.expression);
  }
  return program(std::nullopt, "", statements);
}

class Maker {
 public:
  explicit Maker(std::string architecture) : architecture_(std::move(architecture)) {}

  void add(std::span<const Row> rows, bool small_formats, Form form = Form::usual,
           const std::string& name = "") {
    const auto shared = std::make_shared<Program>(rows, small_formats, architecture_, form);
    for (int number = 0; const Row& row : rows) {
      all[name.empty() ? row.name : name] = {
          .host = nullptr,
          .device = [shared](const Launch& launch,
                             void* stream) { shared->launch(launch, stream); },
          .row = number++};
    }
  }

  /// The forms of an f32 or f64 function that only a compiler's options or its constants give.
  void add_forms(const Row& row) {
    const std::vector<std::string> parts = split(row.name, "/");
    if (parts.size() != 2) return;
    for (const Form form : {Form::flush, Form::cached, Form::precise, Form::approximate})
      add({&row, 1}, false, form, fmt::format("{}/form={}", row.name, name_of(form)));
    if (parts[1] == "mad") add({&row, 1}, false, Form::unfused, parts[0] + "/muladd/form=unfused");
    // These intrinsics are no constant expressions in any compiler.
    if (parts[1] == "muladd") return;

    const auto source = parts[0] == "f32" ? folded_source<float> : folded_source<double>;
    all[fmt::format("{}/form=folded", row.name)] = {
        .host = nullptr,
        .device =
            [&row, source, usual = all.at(row.name).device, architecture = architecture_,
             last = std::make_shared<Loaded>()](const Launch& launch, void* stream) {
              // Only the usual form can be asked whether the function exists.
              if (launch.count == 0) return usual(launch, stream);
              *last = load(source(row, launch), Form::folded, architecture);
              (*last)(launch, 1, stream);
            },
        .inputs_stay_on_host = true};
  }

  routines::Routines all;

 private:
  std::string architecture_;
};

}  // namespace

std::vector<std::vector<std::string>> compilations(Form form, const std::string& architecture,
                                                   bool headers) {
  std::vector<std::vector<std::string>> all{{}, options_for(Form::flush)};
  if (form != Form::cached) {
    all = {options_for(form)};
    std::ranges::copy(without_cache(), std::back_inserter(all.front()));
  }
  for (std::vector<std::string>& options : all)
    std::ranges::copy(common_options(architecture, headers), std::back_inserter(options));
  return all;
}

routines::Routines compiled_routines(const std::string& area, const std::string& architecture) {
  Maker maker(architecture);
  for (const Row& row : plain_rows().first(area == "math" ? plain_rows().size() : 0)) {
    maker.add({&row, 1}, false);
    maker.add_forms(row);
  }
  for (std::span rest = small_format_rows(); !rest.empty();) {
    const std::span most = rest.first(std::min(rest.size(), rows_together));
    const auto other = std::ranges::find(most, !uses_fp6_or_fp4(rest.front()), uses_fp6_or_fp4);
    const auto count = static_cast<std::size_t>(other - most.begin());
    maker.add(rest.first(count), true);
    rest = rest.subspan(count);
  }
  return std::move(maker.all);
}

}  // namespace mathcts::rtc
