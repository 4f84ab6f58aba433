#pragma once

#include "../backend.hpp"
#include "mathcts/fft/caller.hpp"

namespace mathcts::fftw {

/// Writes the calls that the backend of `open_fft` makes. `libraries` outlives it.
class Caller : public fft::Caller {
 public:
  /// The program opens `names`, and `of_threads` too if the case sets the library's threads. With
  /// no names it is to be linked with the library, and to include its header.
  Caller(const LibrarySet& libraries, Dialect dialect, Description about,
         std::vector<std::string> names = {}, std::vector<std::string> of_threads = {})
      : libraries_(libraries),
        dialect_(std::move(dialect)),
        about_(std::move(about)),
        names_(std::move(names)),
        of_threads_(std::move(of_threads)) {}

  void set_up(repro::Program& program) const override;
  [[nodiscard]] std::string plan(const fft::Call& call, repro::Program& program) const override;
  [[nodiscard]] std::string misuse(const fft::Call& call, repro::Program& program) const override;

 protected:
  [[nodiscard]] const Description& about() const { return about_; }

 private:
  const LibrarySet& libraries_;
  Dialect dialect_;
  Description about_;
  std::vector<std::string> names_;
  std::vector<std::string> of_threads_;
};

}  // namespace mathcts::fftw
