// An entry that selects nothing may be mistyped, and then a run passes that it should have failed.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "judge/contract.hpp"
#include "run/plan.hpp"

namespace mathcts {

class IdleEntries {
 public:
  /// `contracts` is in step with `targets`. It and the profiles outlive this.
  IdleEntries(const std::vector<Profile>& profiles, const std::vector<Contract>& contracts,
              const std::vector<Target>& targets);

  /// Takes note of some of the run's cases.
  void see(const std::vector<AnyCase>& cases);

  /// Names each entry of the user's profiles that selects no target or no case, and each item of
  /// its `cases` that selects none.
  [[nodiscard]] std::vector<std::string> notes() const;

 private:
  /// One of the user's entries that applies to a target.
  struct Watched {
    const Rule* rule = nullptr;
    std::set<std::string, std::less<>> areas{};  ///< Of those targets.
    std::vector<CasePattern> idle{};
  };

  const std::vector<Profile>& profiles_;
  std::map<std::string, Watched> by_origin_;
};

}  // namespace mathcts
