#pragma once

#include "run/journal_line.hpp"

namespace mathcts {

/// Release 1 recorded a cause, and the id of a single input, only within the message. So is the
/// reason that a case is unsupported, which is an adapter's own text. This fills in what a line
/// lacks, so that no report reads a message.
void recover_from_message(CaseLine& line);

/// A journal's texts may have the number that stands for an infinite error, after the words `lead`.
std::string with_infinity_after(std::string_view lead, std::string text);

}  // namespace mathcts
