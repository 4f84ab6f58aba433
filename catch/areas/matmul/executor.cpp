// Runs one problem through each algorithm that its case chooses.
#include "mathcts/executor.hpp"

#include <fmt/format.h>

#include <set>

#include "mathcts/fp_state.hpp"
#include "mathcts/resources.hpp"
#include "mathcts/text.hpp"
#include "matmul/checks.hpp"
#include "matmul/probe.hpp"

namespace mathcts::matmul {
namespace {

std::vector<Algorithm> algorithms_of(const Case& c, const Job& job, Plan& plan) {
  const Choice& choice = c.algorithms;
  if (!choice.name.empty()) return {plan.named(choice.name)};
  std::vector<Algorithm> suggested = plan.suggested();
  if (choice.count == 0) return {suggested.front()};

  // The shares of a sweep must agree on its order.
  Case whole = c;
  whole.algorithms.part = 1;
  std::vector<Algorithm> all = plan.accepted({job.seed, to_id(whole)});
  if (choice.splits == 1 && choice.part == 1)
    all.insert(all.end(), suggested.begin(), suggested.end());
  std::set<std::string> names;
  std::erase_if(all, [&names](const Algorithm& one) { return !names.insert(one.name).second; });
  if (all.empty())
    throw Unsupported("the runtime has no algorithm of that share or that split for this problem");
  return all;
}

class Trial {
 public:
  Trial(const Case& c, Backend& backend, const Job& job, Observation& seen)
      : c_(c),
        backend_(backend),
        job_(job),
        seen_(seen),
        inputs_(c.probe ? probe_inputs(c) : make_inputs(c, job.seed)),
        reference_(c.probe ? nullptr : std::make_unique<Reference>(c, inputs_)),
        operands_(c, inputs_, backend) {}

  void run() {
    job_.started();
    std::vector<Algorithm> all;
    watching_fp_state(seen_, Symptom::planning, "planning", [&] {
      plan_ = backend_.plan(c_, operands_.addresses());
      all = algorithms_of(c_, job_, *plan_);
    });
    std::size_t tried = 0;
    for (std::size_t i = 0; i < all.size() && !seen_.tainted && whole_; ++i) {
      job_.advanced(static_cast<double>(i) / static_cast<double>(all.size()));
      Observation part;
      try {
        try_one(all[i], part);
      } catch (const Unsupported&) {
        if (all.size() == 1) throw;
        continue;
      } catch (const BadStatus& error) {
        if (all[i].name.empty() || !backend_.shortage().empty()) throw;
        part.tainted = !backend_.usable();
        const std::size_t left = part.tainted ? all.size() - i - 1 : 0;
        part.breach("refused", {.words = error.what(),
                                .remark = left == 0 ? ""
                                                    : fmt::format("; that left {} untried",
                                                                  counted(left, "algorithm")),
                                .cause = error.status});
      }
      ++tried;
      record(all[i], part);
    }
    if (tried == 0) throw Unsupported("the runtime declined each of its algorithms");
    if (!seen_.tainted && whole_) operands_.check_inputs(seen_);
    seen_.route = plan_->route();
    if (tried > 1)
      seen_.route += ", with " + counted(tried, "algorithm");
    else if (!all.front().name.empty())
      seen_.route += ", with algo=" + all.front().name;
  }

 private:
  /// Gives a digest of the outputs.
  std::uint64_t call(const Algorithm& algorithm, Observation& part) {
    operands_.reset_outputs();
    std::optional<GuardedOperand> workspace;
    if (c_.workspace == Workspace::exact) {
      workspace.emplace("the workspace", format_of(Type::u8),
                        Extent{{0, static_cast<std::int64_t>(algorithm.workspace)}}, backend_);
      workspace->fill(Filler::noise(format_of(Type::u8)));
      workspace->upload();
    }
    watching_fp_state(part, Symptom::executing, "the call", [&] {
      plan_->launch(algorithm, operands_.addresses(), workspace ? workspace->pointer() : Pointer{});
      plan_->wait();
    });
    if (workspace) workspace->unload(part);
    return operands_.fetch_outputs();
  }

  void try_one(const Algorithm& algorithm, Observation& part) {
    const std::uint64_t digest = call(algorithm, part);
    part.untouched = operands_.untouched();
    // On an exact input, most algorithms give bits that have been judged already.
    if (!sound_.contains(digest)) {
      if (c_.probe ? read_probe(c_, operands_, part)
                   : check_outputs(c_, inputs_, *reference_, operands_, part)) {
        sound_.insert(digest);
      } else if (!part.tainted) {
        // The next algorithm would be blamed for an input that this one spoilt.
        whole_ = operands_.check_inputs(part);
        return;
      }
    }
    if (!c_.is_exact() && !part.tainted && call(algorithm, part) != digest) {
      part.breach("same-bits", "a second call gave other bits than the first");
      check_outputs(c_, inputs_, *reference_, operands_, part);
    }
  }

  /// Keeps the worst finding of each check and symptom for each family, and says which algorithm
  /// made it.
  void record(const Algorithm& algorithm, Observation& part) {
    Case one = c_;
    one.algorithms = {algorithm.name};
    const auto sign = [&](auto& finding) {
      finding.facts["algorithm"] = algorithm.family;
      const std::int64_t piece = c_.k / algorithm.splits;
      finding.facts["piece_multiple"] = static_cast<double>(piece & -piece);
      finding.facts["left_over"] = static_cast<double>(c_.k % algorithm.splits);
      if (!algorithm.name.empty() && c_.algorithms.name.empty())
        finding.evidence.alone = to_id(one);
    };
    for (Breach& breach : part.breaches) {
      sign(breach);
      seen_.breach(breach.check, breach.evidence, breach.facts, breach.symptom);
    }
    for (Measure& measure : part.measures) {
      sign(measure);
      const auto known = std::ranges::find_if(seen_.measures, [&](const Measure& m) {
        return m.check == measure.check && m.symptom == measure.symptom && m.facts == measure.facts;
      });
      if (known == seen_.measures.end())
        seen_.measures.push_back(measure);
      else if (measure.error > known->error)
        *known = measure;
    }
    std::ranges::stable_sort(seen_.measures, std::greater{}, &Measure::error);
    if (seen_.digest.empty()) seen_.digest = part.digest;
    seen_.properties.merge(part.properties);
    seen_.untouched = part.untouched;
    seen_.tainted = seen_.tainted || part.tainted;
  }

  const Case& c_;
  Backend& backend_;
  const Job& job_;
  Observation& seen_;
  Inputs inputs_;
  std::unique_ptr<Reference> reference_;
  Operands operands_;
  std::unique_ptr<Plan> plan_;
  std::set<std::uint64_t> sound_;
  bool whole_ = true;  ///< The inputs are as they were.
};

void run(const Case& c, Backend& backend, const Job& job, Observation& seen) {
  if (const auto reason = backend.cannot(c)) throw Unsupported(*reason);
  const CallBytes bytes = call_bytes(c);
  require_device_memory(bytes.allocated, backend);
  const std::shared_ptr<void> claim = claim_host_memory(bytes.host, job.advanced);
  Trial(c, backend, job, seen).run();
}

const bool registered = register_executor("matmul", run);

}  // namespace
}  // namespace mathcts::matmul
