// Says where a fault lies in terms that hold for cases that the run did not have.
#pragma once

#include <string>
#include <vector>

#include "report/case_index.hpp"

namespace mathcts {

struct DraftRegion {
  std::string glob;
  std::vector<FactRange> bounds;  ///< Those that tell the failures from the other cases.
  std::vector<FactRange> tried;   ///< Loose ones, around all that the run tried.
  std::size_t others = 0;         ///< How many of the other cases it could not leave out.
};

/// All cases are of one operation and format, and there is one inside at least. The region holds
/// all that are inside, and leaves out of the others what a few plain conditions can.
DraftRegion region_around(const std::vector<const IndexedCase*>& inside,
                          const std::vector<const IndexedCase*>& outside);

/// For cases that try a function on many inputs. Which sets of inputs meet a fault is chance, and
/// their facts say nothing of the inputs, so only the options that they share bound the region.
DraftRegion region_of_function(const std::vector<const IndexedCase*>& inside);

}  // namespace mathcts
