#include "fft/lifecycles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <deque>
#include <optional>
#include <utility>

#include "fft/buffer.hpp"
#include "fft/chain.hpp"
#include "fft/stage.hpp"
#include "mathcts/fp_state.hpp"
#include "mathcts/lockstep.hpp"

namespace mathcts::fft {
namespace {

/// Plans that a cache with too short a key, or a table shared between plans, would confuse.
Problem relative_of(const Problem& problem, int number) {
  if (number % 4 == 0) return problem;
  Problem other = problem;
  if (number % 4 == 1 && problem.operation == Operation::c2c) {
    const bool forward = problem.direction == Direction::forward;
    other.direction = forward ? Direction::inverse : Direction::forward;
  } else if (number % 4 == 1 && problem.in.planar == problem.out.planar) {
    other.placement = problem.in_place() ? Placement::out_of_place : Placement::in_place;
  } else if (number % 4 == 2) {
    other.lengths.back() = number < 4 ? 2 * problem.lengths.back() : 4 + number;
  } else {
    other.batch += 1 + number / 4;
    other.batch_shape.clear();
  }
  return packed(other);
}

template <class T>
class Lifecycles {
  using Output = std::vector<Bits<T>>;

 public:
  Lifecycles(const PlanUse<T>& use, Observation& seen)
      : p_(use), problem_(use.c.problem), seen_(seen) {}

  void run() {
    if (p_.c.misuse != Misuse::none) {
      misuse();
      return;
    }
    switch (p_.c.life) {
      case Lifecycle::once:
      case Lifecycle::measure:
      case Lifecycle::patient: once(); break;
      case Lifecycle::graph:
      case Lifecycle::work_area: twice(); break;
      case Lifecycle::round_trip:
      case Lifecycle::convolve: there_and_back(); break;
      case Lifecycle::chirp: throw Error("a chirp case has no stage");
      case Lifecycle::again: again(); break;
      case Lifecycle::moved: moved(); break;
      case Lifecycle::replan: replan(); break;
      case Lifecycle::many: many(); break;
      case Lifecycle::threads: in_threads(false); break;
      case Lifecycle::shared: in_threads(true); break;
      case Lifecycle::streams: streams(); break;
      case Lifecycle::ftz: flushing(); break;
      case Lifecycle::loaded: loaded(); break;
    }
  }

 private:
  [[nodiscard]] const Sample<T>& sample(std::size_t i) const {
    return *p_.samples[i % p_.samples.size()];
  }
  [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(p_.c.count); }

  [[nodiscard]] PlanRequest request(const Stage<T>& stage) const {
    PlanRequest made = stage.request(p_.c.life, p_.job.subject.id);
    made.threads = p_.c.threads;
    return made;
  }

  std::unique_ptr<Plan> make(const Stage<T>& stage, Observation& seen) const {
    std::unique_ptr<Plan> plan;
    watching_fp_state(seen, Symptom::planning, "planning",
                      [&] { plan = p_.backend.plan(stage.problem(), request(stage)); });
    if (seen.route.empty()) seen.route = plan->route();
    return plan;
  }

  static void execute(Plan& plan, const Stage<T>& stage, Observation& seen) {
    watching_fp_state(seen, Symptom::executing, "the transform", [&] {
      plan.launch(stage.in(), stage.out());
      plan.wait();
    });
  }

  static void destroy(Plan& plan, Observation& seen) {
    watching_fp_state(seen, Symptom::destroying, "destroying the plan", [&] { plan.destroy(); });
  }

  static Output inspect(Stage<T>& stage, const Sample<T>& sample, std::string_view label,
                        Observation& seen) {
    Observation part;
    Output got = stage.inspect(sample, part);
    seen.absorb(part, label);
    return got;
  }

  Output transform(Plan& plan, Stage<T>& stage, const Sample<T>& sample, std::string_view label,
                   Filling filling = Filling::nan) {
    stage.load(sample, filling);
    execute(plan, stage, seen_);
    return inspect(stage, sample, label, seen_);
  }

  /// Keeps the first output of an input, and holds each later one against it.
  void same_bits(Output& first, Output got, std::string_view label, Observation& seen) const {
    if (first.empty()) {
      first = std::move(got);
      return;
    }
    const auto [was, is] = std::ranges::mismatch(first, got);
    if (was == first.end()) return;
    const Footprint out(problem_, Side::output);
    seen.breach(
        "same-bits",
        {std::string(label) + " differs from the first run of the same input at ",
         out.element_name((was - first.begin()) / out.parts()),
         fmt::format("{}", std::bit_cast<T>(*was)), fmt::format("{}", std::bit_cast<T>(*is))});
  }

  void once() {
    Stage<T> stage(problem_, p_.backend, p_.c.edge);
    const auto plan = make(stage, seen_);
    transform(*plan, stage, sample(0), "");
    destroy(*plan, seen_);
  }

  /// With two inputs, so that neither a graph nor a work area can hold on to the first.
  void twice() {
    Stage<T> stage(problem_, p_.backend, p_.c.edge);
    std::optional<GuardedOperand> work;
    const auto plan = make(stage, seen_);
    if (p_.c.life == Lifecycle::work_area) {
      work = guarded_bytes("the work area", plan->work_bytes(), p_.backend);
      fill_with_nans(*work, plan->work_bytes());
      plan->use_work_area(work->pointer());
    }
    transform(*plan, stage, sample(0), "run 1");
    transform(*plan, stage, sample(1), "run 2");
    destroy(*plan, seen_);
    if (work) check_guard_bands(*work, seen_);
  }

  void there_and_back() {
    Stage<T> there(problem_, p_.backend, p_.c.edge);
    Stage<T> back(opposite_of(problem_), p_.backend, p_.c.edge);
    const auto first = make(there, seen_);
    const auto second = make(back, seen_);
    const auto leg = [&](std::size_t i) {
      return Leg<T>{sample(i).input, numbers_of<T>(transform(*first, there, sample(i), "")),
                    there.factor()};
    };
    const Sample<T> joined = p_.c.life == Lifecycle::round_trip
                                 ? round_trip(problem_, leg(0))
                                 : convolution(problem_, leg(0), leg(1));
    transform(*second, back, joined, "on the way back");
    destroy(*first, seen_);
    destroy(*second, seen_);
  }

  void again() {
    Stage<T> stage(problem_, p_.backend, p_.c.edge);
    const auto plan = make(stage, seen_);
    std::array<Output, 2> first;
    for (std::size_t i = 0; i < count(); ++i) {
      const std::string label = fmt::format("run {}", i + 1);
      const Filling filling = i % 4 < 2 ? Filling::nan : Filling::finite;
      same_bits(first.at(i % 2), transform(*plan, stage, sample(i), label, filling), label, seen_);
    }
    destroy(*plan, seen_);
  }

  void moved() {
    Stage<T> home(problem_, p_.backend, p_.c.edge);
    Stage<T> away(problem_, p_.backend, p_.c.edge);
    const auto plan = make(home, seen_);
    home.clear();
    transform(*plan, away, sample(1), "on other buffers");
    if (home.touched()) {
      seen_.breach(
          "wrong-buffer",
          "a call that was given other buffers wrote to those that the plan was made with");
    }
    away.clear();
    transform(*plan, home, sample(0), "back on its own buffers");
    if (away.touched()) {
      seen_.breach("wrong-buffer",
                   "a call on the plan's own buffers wrote to those of the call before");
    }
    destroy(*plan, seen_);
  }

  void replan() {
    Stage<T> stage(problem_, p_.backend, p_.c.edge);
    Output first;
    for (std::size_t i = 0; i < count(); ++i) {
      const std::string label = fmt::format("plan {}", i + 1);
      const auto plan = make(stage, seen_);
      same_bits(first, transform(*plan, stage, sample(0), label), label, seen_);
      destroy(*plan, seen_);
    }
  }

  void many() {
    std::deque<Stage<T>> stages;
    std::deque<std::unique_ptr<Plan>> plans;
    for (const Role& role : p_.roles) {
      plans.push_back(make(stages.emplace_back(role.problem, p_.backend, p_.c.edge), seen_));
    }
    const auto run_plan = [&](std::size_t i, std::string_view when) {
      transform(*plans[i], stages[i], sample(i),
                fmt::format("plan {} ({}) {}", i + 1, to_id({p_.roles[i].problem}), when));
    };
    for (std::size_t i = 0; i < plans.size(); ++i) run_plan(i, "with all alive");
    for (std::size_t i = plans.size(); i-- > 0;) {
      if (i + 1 < plans.size()) run_plan(i, "after the later ones were destroyed");
      destroy(*plans[i], seen_);
    }
  }

  void streams() {
    std::deque<Stage<T>> stages;
    std::deque<std::unique_ptr<Plan>> plans;
    for (std::size_t i = 0; i < count(); ++i) {
      plans.push_back(make(stages.emplace_back(problem_, p_.backend, p_.c.edge), seen_));
    }
    for (std::size_t i = 0; i < count(); ++i) stages[i].load(sample(i));
    watching_fp_state(seen_, Symptom::executing, "the transform", [&] {
      for (std::size_t i = 0; i < count(); ++i) plans[i]->launch(stages[i].in(), stages[i].out());
    });
    // Each is read as soon as its own stream is done, so work put on another stream would be late.
    for (std::size_t i = count(); i-- > 0;) {
      watching_fp_state(seen_, Symptom::executing, "waiting", [&] { plans[i]->wait(); });
      inspect(stages[i], sample(i), fmt::format("stream {}", i + 1), seen_);
    }
    for (const auto& plan : plans) destroy(*plan, seen_);
  }

  void in_threads(bool one_plan) {
    std::deque<Stage<T>> stages;
    for (std::size_t i = 0; i < count(); ++i) stages.emplace_back(problem_, p_.backend, p_.c.edge);
    const std::unique_ptr<Plan> common = one_plan ? make(stages[0], seen_) : nullptr;
    // A short transform overlaps another only by luck, so it gets more tries.
    const std::int64_t elements = product(problem_.lengths) * problem_.batch;
    const std::int64_t rounds = std::clamp<std::int64_t>((1 << 17) / elements, 2, 12);

    std::vector<Observation> parts(count());
    run_in_lockstep(count(), [&](std::size_t t, Lockstep& step) {
      const std::unique_ptr<Plan> own = one_plan ? nullptr : make(stages[t], parts[t]);
      Output first;
      for (std::int64_t round = 1; round <= rounds; ++round) {
        stages[t].load(sample(t));
        if (!step.meet()) return;
        execute(one_plan ? *common : *own, stages[t], parts[t]);
        const std::string label = fmt::format("run {}", round);
        same_bits(first, inspect(stages[t], sample(t), label, parts[t]), label, parts[t]);
      }
      if (own) destroy(*own, parts[t]);
    });
    for (std::size_t t = 0; t < count(); ++t)
      seen_.absorb(parts[t], fmt::format("thread {}", t + 1));
    if (common) destroy(*common, seen_);
  }

  void flushing() {
    Stage<T> stage(problem_, p_.backend, p_.c.edge);
    {
      const SavedFpState saved;
      if (!turn_on_flush_to_zero()) {
        seen_.unsupported = "this processor has no flush-to-zero mode";
        return;
      }
      const auto plan = make(stage, seen_);
      stage.load(sample(0));
      execute(*plan, stage, seen_);
      destroy(*plan, seen_);
    }
    inspect(stage, sample(0), "", seen_);
  }

  void loaded() {
    if (!p_.job.change_at_load.empty()) {
      seen_.breach("fp-state", "loading the runtime " + p_.job.change_at_load);
    }
    once();
  }

  void misuse() {
    Stage<T> stage(problem_, p_.backend, p_.c.edge);
    stage.load(sample(0));
    watching_fp_state(seen_, Symptom::executing, "the invalid call", [&] {
      seen_.answer = p_.backend.misuse(problem_, p_.c.misuse, request(stage));
    });
    // A runtime must go on working after it has refused a call.
    const auto plan = make(stage, seen_);
    transform(*plan, stage, sample(0), "a valid plan after the invalid call");
    destroy(*plan, seen_);
  }

  const PlanUse<T>& p_;
  const Problem& problem_;
  Observation& seen_;
};

}  // namespace

std::vector<Role> roles_of(const Case& c) {
  int variants = 1;
  for (const Lifecycle life : {Lifecycle::again, Lifecycle::moved, Lifecycle::work_area,
                               Lifecycle::graph, Lifecycle::convolve}) {
    if (c.life == life) variants = 2;
  }
  if (c.life == Lifecycle::threads || c.life == Lifecycle::shared || c.life == Lifecycle::streams) {
    variants = std::min(c.count, 4);
  }
  std::vector<Role> roles;
  if (c.life == Lifecycle::many) {
    for (int i = 0; i < c.count; ++i) roles.push_back({relative_of(c.problem, i), i / 4 % 2});
  } else {
    for (int i = 0; i < variants; ++i) roles.push_back({c.problem, i});
  }
  return roles;
}

int stages_of(const Case& c) {
  if (c.life == Lifecycle::again || c.life == Lifecycle::replan) return 1;
  return c.life == Lifecycle::moved || is_chain(c.life) ? 2 : c.count;
}

template <class T>
void run_lifecycle(const PlanUse<T>& use, Observation& seen) {
  Lifecycles<T>(use, seen).run();
}

template void run_lifecycle(const PlanUse<float>&, Observation&);
template void run_lifecycle(const PlanUse<double>&, Observation&);

}  // namespace mathcts::fft
