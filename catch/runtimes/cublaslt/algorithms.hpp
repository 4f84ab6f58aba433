// cuBLASLt's algorithms. A name is the family's number and then each setting that is not the
// default, as in 66,tile10,stages35,cluster9.
#pragma once

#include "plan.hpp"

namespace mathcts::lt {

class CublasPlan final : public Plan {
 public:
  CublasPlan(const gpu::Gpu& gpu, gpu::AmpleWorkspace& ample, const matmul::Case& c,
             const matmul::Addresses& at);

  std::vector<matmul::Algorithm> accepted(Random random) override;
  matmul::Algorithm named(const std::string& name) override;

 private:
  using Native = cublasLtMatmulAlgo_t;

  [[nodiscard]] matmul::Algorithm describe(Suggestion suggestion) const override;
  void prefer(cublasLtMatmulPreference_t preference) const override;
  [[nodiscard]] bool is_promised() const override;

  /// In bytes, of a matrix's pointer, lines and batches.
  [[nodiscard]] std::uint32_t alignment(matmul::Part part) const;

  /// The schemes of reduction that the case's mode allows, as a mask.
  [[nodiscard]] std::uint32_t reductions() const;

  /// Nothing if its own capabilities rule the case out.
  [[nodiscard]] std::optional<Native> family(int number) const;
  [[nodiscard]] std::optional<matmul::Algorithm> checked(const Native& native) const;

  /// The ways to launch a kernel, whose tile, stages and option are set.
  [[nodiscard]] std::vector<matmul::Algorithm> launches(Native kernel) const;
  void add_family(const Native& first, Random& random, std::vector<matmul::Algorithm>& all) const;

  std::shared_ptr<void> emulation_;
};

}  // namespace mathcts::lt
