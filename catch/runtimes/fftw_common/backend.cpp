#include "backend.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "mathcts/hash.hpp"
#include "planners.hpp"

namespace mathcts::fftw {
namespace {

using fft::Lifecycle;
using fft::Misuse;
using fft::Problem;

/// Of FFTW's routines, only those that execute a plan are thread-safe.
std::mutex& planner_mutex() {
  static std::mutex mutex;
  return mutex;
}

/// Those that can say the problem. Where several libraries are named, the first that has any
/// supplies them all: it may wrap the others, and it is the one that the user asked about.
std::vector<std::pair<Planner, Routine>> planners_for(const Api& api, const Dialect& dialect,
                                                      const Problem& problem) {
  std::vector<std::pair<Planner, Routine>> found;
  for (const Planner planner : all_planners) {
    if (dialect.is_stub != nullptr && dialect.is_stub(planner, problem)) continue;
    Routine routine = api.planner(planner, problem);
    if (!routine || !can_express(planner, problem)) continue;
    if (!found.empty() && routine.library < found[0].second.library) found.clear();
    if (found.empty() || routine.library == found[0].second.library) {
      found.emplace_back(planner, std::move(routine));
    }
  }
  return found;
}

class Plan final : public fft::Plan {
 public:
  Plan(const Api& api, const Dialect& dialect, const Problem& problem,
       const fft::PlanRequest& request, std::string planner, void* handle)
      : dialect_(dialect),
        problem_(problem),
        planner_(std::move(planner)),
        execute_(api.routine("execute")),
        execute_on_(api.execute_on(problem)),
        destroy_(api.routine("destroy_plan")),
        request_(request),
        handle_(handle),
        plain_(executes_plainly(api, problem, request.variety)) {}
  Plan(const Plan&) = delete;
  Plan& operator=(const Plan&) = delete;
  ~Plan() override { Plan::destroy(); }

  void launch(fft::Data in, fft::Data out) override {
    dialect_.enter();
    if (plain_ && in == request_.in && out == request_.out) {
      execute_.call<void>(handle_);
    } else {
      call_execute(execute_on_, handle_, arrays_of(problem_, in, out));
    }
  }

  void destroy() override {
    const std::scoped_lock lock(planner_mutex());
    if (handle_ != nullptr && destroy_) destroy_.call<void>(handle_);
    handle_ = nullptr;
  }

  [[nodiscard]] std::string route() const override {
    return planner_ + ", " + (plain_ ? execute_ : execute_on_).name;
  }

 private:
  const Dialect& dialect_;
  Problem problem_;
  std::string planner_;
  Routine execute_;
  Routine execute_on_;
  Routine destroy_;
  fft::PlanRequest request_;
  void* handle_;
  bool plain_;
};

class FftBackend final : public fft::Backend {
 public:
  FftBackend(const LibrarySet& libraries, Dialect dialect)
      : libraries_(libraries), dialect_(std::move(dialect)) {}

  bool usable() override { return dialect_.usable(); }
  std::string shortage() override { return dialect_.shortage(); }
  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) override {
    return dialect_.allocate(bytes);
  }

  [[nodiscard]] fft::Features features() const override {
    using enum fft::Feature;
    fft::Features all{f64,          r2r,          half_spectrum, planar, negative_strides,
                      batch_shapes, shared_plans, measuring};
    if (dialect_.of_threads) all.insert(threads);
    for (const fft::Feature feature : dialect_.lacks) all.erase(feature);
    return all;
  }

  [[nodiscard]] std::optional<std::string> cannot(const fft::Case& c) const override {
    const Problem& problem = c.problem;
    const Api api(libraries_, problem.precision);
    if (auto reason = dialect_.obstacle ? dialect_.obstacle(problem) : std::nullopt) return reason;
    if (problem.in_place() && !fft::sides_coincide(problem)) {
      return "FFTW guarantees an in-place plan only where the input and the output coincide";
    }
    if (planners_for(api, dialect_, problem).empty()) {
      return "the library has no planner for this, such as " +
             api.planner(Planner::guru64, problem).name;
    }
    if (const std::string name = api.routine("plan_with_nthreads").name;
        c.threads > 0 && !dialect_.of_threads(name))
      return "the library has no " + name;
    const bool elsewhere = c.life == Lifecycle::moved || c.life == Lifecycle::shared;
    if (elsewhere && is_split(problem))
      return "a split plan runs only on planes that lie as far apart as its own";
    const Routine execute_on = api.execute_on(problem);
    if (!execute_on && (elsewhere || !api.routine("execute"))) {
      return "the library has no " + execute_on.name;
    }
    return c.misuse == Misuse::none ? std::nullopt : cannot_misuse(api, c);
  }

  std::unique_ptr<fft::Plan> plan(const Problem& problem,
                                  const fft::PlanRequest& request) override {
    const Api api(libraries_, problem.precision);
    const auto [planner, routine] = choose_planner(api, dialect_, problem, request.variety);
    const bool measuring = request.life == Lifecycle::measure || request.life == Lifecycle::patient;
    const unsigned effort =
        request.life == Lifecycle::patient ? dialect_.patient : dialect_.measure;
    void* handle = nullptr;
    {
      const std::scoped_lock lock(planner_mutex());
      dialect_.enter();
      if (request.threads > 0) plan_with_threads(api, request.threads);
      handle = call_planner(planner, routine, problem, arrays_of(problem, request.in, request.out),
                            measuring ? effort : dialect_.estimate);
      if (request.threads > 0) plan_with_threads(api, 1);
      // What it has learnt would change the plans of later cases, which then could not be replayed.
      if (const Routine forget = api.routine("forget_wisdom"); forget && measuring)
        forget.call<void>();
    }
    if (handle == nullptr) {
      dialect_.blame_memory(problem);
      throw BadStatus(routine.name, "a null plan");
    }
    return std::make_unique<Plan>(api, dialect_, problem, request, routine.name, handle);
  }

  std::string misuse(const Problem& problem, Misuse misuse,
                     const fft::PlanRequest& request) override {
    const Api api(libraries_, problem.precision);
    const Routine routine = api.planner(Planner::many, problem);
    const int rank =
        misuse == Misuse::negative_rank ? -1 : static_cast<int>(problem.lengths.size());
    const unsigned flags =
        dialect_.estimate | (misuse == Misuse::keep_input ? dialect_.preserve_input : 0);
    void* handle = call_many(routine, with_bad_size(problem, misuse), rank,
                             arrays_of(problem, request.in, request.out), flags);
    Plan(api, dialect_, problem, request, routine.name, handle).destroy();
    return handle == nullptr ? "a null plan" : "a plan";
  }

 private:
  void plan_with_threads(const Api& api, int count) const {
    if (const Symbol start = dialect_.of_threads(api.routine("init_threads").name);
        start && start.call<int>() == 0)
      throw Busy("the library's threads could not be started");
    dialect_.of_threads(api.routine("plan_with_nthreads").name).call<void>(count);
  }

  static std::optional<std::string> cannot_misuse(const Api& api, const fft::Case& c) {
    const Routine many = api.planner(Planner::many, c.problem);
    if (!many) return "the library has no " + many.name;
    if (!can_express(Planner::many, c.problem)) return many.name + " cannot express this layout";
    if (c.misuse == Misuse::bad_type || c.misuse == Misuse::destroyed_plan ||
        c.misuse > Misuse::prime_length) {
      return "the FFTW interface has no way to report this";
    }
    const bool can_keep = c.problem.operation != fft::Operation::c2r || c.problem.in_place() ||
                          c.problem.lengths.size() == 1;
    if (c.misuse == Misuse::prime_length || c.misuse == Misuse::zero_batch ||
        c.misuse == Misuse::excess_rank || (c.misuse == Misuse::keep_input && can_keep)) {
      return "this is a valid call in the FFTW interface";
    }
    return std::nullopt;
  }

  const LibrarySet& libraries_;
  Dialect dialect_;
};

}  // namespace

std::pair<Planner, Routine> choose_planner(const Api& api, const Dialect& dialect,
                                           const Problem& problem, std::uint64_t variety) {
  const auto planners = planners_for(api, dialect, problem);
  if (planners.empty()) throw Unsupported("the library has no planner for this");
  return planners[variety % planners.size()];
}

bool executes_plainly(const Api& api, const Problem& problem, std::uint64_t variety) {
  const Routine plain = api.routine("execute");
  const Routine other = api.execute_on(problem);
  if (!plain || !other) return static_cast<bool>(plain);
  // As with the planners, an earlier library's routine comes before a later one's.
  return plain.library != other.library ? plain.library < other.library : mix(variety) % 2 == 0;
}

std::unique_ptr<Backend> open_fft(const LibrarySet& libraries, Dialect dialect) {
  return std::make_unique<FftBackend>(libraries, std::move(dialect));
}

}  // namespace mathcts::fftw
