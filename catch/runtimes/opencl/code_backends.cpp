// The conversions and the operations on bit patterns. A program for each would take minutes to
// compile, so all that start from one type in one width are branches of one kernel.
#include "code_backends.hpp"

#include <fmt/format.h>

#include <map>

#include "array_kernel.hpp"
#include "code_source.hpp"
#include "mathcts/convert/backend.hpp"
#include "mathcts/intrinsic/backend.hpp"

namespace mathcts::opencl {
namespace {

class Branch final : public CodeKernel {
 public:
  Branch(ArrayKernel kernel, cl_uint number) : kernel_(std::move(kernel)), number_(number) {}

  const void* evaluate(std::size_t count, const std::array<const void*, 3>& arrays) override {
    return kernel_.run(count, {arrays[0], arrays[1], arrays[2], nullptr}, number_);
  }

 private:
  ArrayKernel kernel_;
  cl_uint number_;
};

std::pair<Encoding, Encoding> formats_of(const convert::Case& c) { return {c.from, c.to}; }
std::pair<Encoding, Encoding> formats_of(const intrinsic::Case& c) { return {c.type, c.type}; }

template <class Case>
class Branches final : public OnDevice<CodeBackend<Case>> {
 public:
  using OnDevice<CodeBackend<Case>>::OnDevice;

  bool usable() override { return maker_.failed_in_building(); }

  [[nodiscard]] std::optional<std::string> cannot(const Case& c) const override {
    if (!statement(c, dialect_).empty()) return std::nullopt;
    const auto [from, to] = formats_of(c);
    return dialect_.lacks(from).value_or(
        dialect_.lacks(to).value_or("OpenCL C has no such function"));
  }

  std::unique_ptr<CodeKernel> kernel(const Case& c) override {
    const auto [from, to] = formats_of(c);
    std::unique_lock lock(mutex_);
    Table& table = tables_[{from.name, c.width}];
    if (table.source.empty()) table = table_for(c);
    lock.unlock();
    return std::make_unique<Branch>(
        maker_.make(*this, table.source, code_options(dialect_),
                    {from.bytes(), to.bytes(), static_cast<std::size_t>(c.width)}),
        table.numbers.at(binding_of(c)));
  }

 private:
  struct Table {
    std::string source;
    std::map<std::string, cl_uint> numbers;
  };

  [[nodiscard]] Table table_for(const Case& c) const {
    Table table;
    std::string branches;
    for (const Case& sibling : siblings(c)) {
      const std::string text = statement(sibling, dialect_);
      if (text.empty()) continue;
      const auto number = static_cast<cl_uint>(table.numbers.size());
      branches += fmt::format("    case {}: {{ {}; break; }}\n", number, text);
      table.numbers.emplace(binding_of(sibling), number);
    }
    table.source = fmt::format(
        R"({0}kernel void evaluate(global void* out, global const {1}* in0, global const {1}* in1, global const {1}* in2,
                     uint branch, global const {1}* in3) {{
  size_t i = get_global_id(0);
  switch (branch) {{
{2}  }}
}}
)",
        dialect_.pragmas(), type_of(formats_of(c).first), branches);
    return table;
  }

  Dialect dialect_{this->device()};
  KernelMaker maker_;
  std::mutex mutex_;
  std::map<std::pair<std::string_view, int>, Table> tables_;
};

}  // namespace

std::unique_ptr<Backend> open_convert(const std::string& device) {
  return std::make_unique<Branches<convert::Case>>(device);
}

std::unique_ptr<Backend> open_intrinsic(const std::string& device) {
  return std::make_unique<Branches<intrinsic::Case>>(device);
}

}  // namespace mathcts::opencl
