// The words of a finding, for a reader who has not read the docs. Nothing reads them back.
#pragma once

#include <string>
#include <string_view>

#include "mathcts/result.hpp"
#include "mathcts/symptom.hpp"

namespace mathcts {

/// An error beside its limit, such as "2 of 64 elements are wrong". The finding must have both.
std::string error_in_words(const Finding& finding);

/// "y[3] is 5, and should be 7".
std::string evidence_in_words(const Evidence& evidence);

/// What the runtime gave, such as "zeros". Empty if the values or the phase say it all.
std::string_view symptom_in_words(Symptom symptom);

/// What an error of 1 is. Empty for a unit that needs no explaining, or that is an extension's own.
std::string_view unit_in_words(std::string_view unit);

/// Adds a sentence, after a full stop or on a line of its own.
void add_sentence(std::string& text, std::string_view sentence);

}  // namespace mathcts
