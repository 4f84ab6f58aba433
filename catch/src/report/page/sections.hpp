// The parts of report.html. All but the plots and the list of cases read without a script.
#pragma once

#include <iosfwd>
#include <vector>

#include "core/json.hpp"
#include "report/causes.hpp"
#include "report/page/coverage.hpp"

namespace mathcts::page {

/// Which libraries ran on which devices, and the first few causes of failure.
void put_overview(std::ostream& out, const Summary& summary, const std::vector<Library>& libraries,
                  const std::vector<Cause>& causes);

/// For each library, routines against precisions.
void put_grids(std::ostream& out, const std::vector<Library>& libraries);

void put_matrix(std::ostream& out, const Summary& summary);
void put_findings(std::ostream& out, const Summary& summary, const std::vector<Cause>& causes);
void put_untested(std::ostream& out, const Summary& summary, const std::vector<Library>& libraries,
                  const std::vector<Cause>& causes);
void put_environment(std::ostream& out, const Summary& summary);

/// Nothing unless a function was judged.
void put_accuracy(std::ostream& out, const Summary& summary);

/// Nothing unless a probe ran.
void put_units(std::ostream& out, const Summary& summary);

/// True if any case was timed.
bool has_speed(const Summary& summary);
void put_speed(std::ostream& out, const Summary& summary);

/// What speed.js draws.
Json speed_data(const Summary& summary);

/// What figures.js draws.
Json plot_data(const Summary& summary);

/// What cases.js searches, as JSON of about `bytes` at most. The worst cases go in first.
std::string case_data(const Summary& summary, const std::vector<Cause>& causes, std::size_t bytes);

}  // namespace mathcts::page
