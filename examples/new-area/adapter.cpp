// The runtime tinyscan. It has a fault on purpose, so that there is something to find and shrink.
#include "scan.hpp"

namespace {

template <class T>
void tiny_scan(T* data, std::int64_t n) {
  constexpr std::int64_t block = 256;
  for (std::int64_t i = 1; i < n; ++i) {
    const bool loses_carry = i == 16 * block;
    if (!loses_carry) data[i] += data[i - 1];
  }
}

class Backend final : public scan::Backend {
 public:
  void sum(const scan::Case& c, mathcts::Pointer data) override {
    if (c.precision == mathcts::Precision::f32) return tiny_scan(data.as<float>(), c.n);
    tiny_scan(data.as<double>(), c.n);
  }
};

class Adapter final : public mathcts::Adapter {
 public:
  std::vector<mathcts::Description> discover() override {
    mathcts::Description found;
    found.version = found.version_text = "1.0";
    return {found};
  }

  std::unique_ptr<mathcts::Backend> open(std::string_view /*area*/,
                                         const std::string& /*device*/) override {
    return std::make_unique<Backend>();
  }
};

}  // namespace

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<Adapter>().release();
}
