#include "supervision/supervisor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "core/areas.hpp"
#include "core/text.hpp"
#include "judge/judge.hpp"
#include "run/journal_line.hpp"

namespace mathcts {
namespace {

constexpr double canary_seconds = 10;
constexpr int most_blocked_starts = 2;

/// This bounds what a runtime that leaks can pile up.
constexpr std::chrono::seconds longest_service(60);

std::vector<Profile> profiles_of(const Plan& plan) {
  std::vector<Profile> profiles = load_profiles(plan.settings.profiles);
  for (const Profile& profile : profiles) {
    const auto known = plan.profiles.find(profile.name);
    if (known == plan.profiles.end() || known->second != profile.digest) {
      throw Error(fmt::format("the profile {} has changed since the run began", profile.name));
    }
  }
  return profiles;
}

/// Two rounds of a benchmark as one: the worse verdict, and all samples if both were right.
Result pooled(Result earlier, Result later) {
  const double seconds = earlier.seconds + later.seconds;
  if (earlier.timing && later.timing) {
    for (const auto& [phase, samples] : later.timing->phases)
      std::ranges::copy(samples, std::back_inserter(earlier.timing->phases[phase]));
    later.timing = earlier.timing;
  }
  Result worse = std::move(later.verdict > earlier.verdict ? later : earlier);
  worse.seconds = seconds;
  return worse;
}

/// A known failure or a right answer stands on a full device too. An accusation does not.
void withhold_failure(const Contract& contract, const AnyCase& c, Attempt& attempt) {
  const Result result = judge(contract, c, attempt.seen);
  if (result.verdict != Verdict::fail) return;
  attempt.blocked = fmt::format("{}, which may be why it gave this: {}", attempt.shortage,
                                first_line(result.message));
}

/// A runtime that has no status to return refuses by printing, and then exits or leaves its output
/// alone. The wrong numbers or the lost process would hide that cause.
void recognise_refusal(const Contract& contract, const AnyCase& c, Attempt& attempt) {
  if (!c.area->refuses_by_printing || c.needs_answer || attempt.printed.empty()) return;
  const bool ignored =
      attempt.seen.untouched && judge(contract, c, attempt.seen).verdict == Verdict::fail;
  if (!ignored && !(attempt.exited && attempt.opened)) return;
  attempt.seen.measures.clear();
  attempt.seen.breaches = {
      {"refused",
       {fmt::format("it {}, and said: {}",
                    ignored ? "left its output as it was" : "ended the process",
                    attempt.printed)}}};
}

void add_printed(const std::string& printed, Result& result) {
  result.printed = printed;
  if (result.verdict != Verdict::pass && result.message.find(printed) == std::string::npos)
    result.message += "\nThe runtime printed: " + printed;
}

}  // namespace

Supervisor::Supervisor(const RunFolder& run, const Target& target, Watcher watcher, Purpose purpose)
    : run_(run),
      target_(target),
      contract_(profiles_of(run.plan()), target.runtime, target.description),
      link_(target, run.plan().settings, purpose),
      watcher_(std::move(watcher)) {}

const std::string& Supervisor::given_up() {
  if (given_up_.empty()) given_up_ = run_.given_up(target_.name).value_or("");
  return given_up_;
}

Result Supervisor::judge_breach(const AnyCase& c, Breach breach) const {
  Observation seen;
  seen.breaches = {std::move(breach)};
  Result result = judge(contract_, c, seen);
  result.target = target_.name;
  return result;
}

void Supervisor::record_faults() {
  for (const auto& [after, breach] : link_.take_faults()) {
    const Result result = judge_breach(after, breach);
    run_.append(event_line({Event::Kind::fault, entry_, result.message, after.id,
                            result.verdict == Verdict::known_failure}));
  }
}

void Supervisor::dismiss_worker() {
  link_.dismiss();
  record_faults();
}

std::optional<Result> Supervisor::examine_exit() {
  link_.dismiss();
  const std::vector<StrayFault> faults = link_.take_faults();
  if (faults.empty()) return std::nullopt;
  return judge_breach(faults.back().after, faults.back().breach);
}

void Supervisor::end_entry() {
  if (failed_ || link_.age() > longest_service) dismiss_worker();
  failed_ = false;
  blocked_starts_ = 0;
}

void Supervisor::test_health(const Area& area) {
  std::string cause;
  for (const std::string& canary : area.canaries) {
    const AnyCase c = parse_case(canary);
    const Attempt attempt = link_.attempt(c, contract_.zones(c),
                                          std::min(run_.plan().settings.timeout, canary_seconds));
    if (!attempt.seen.unsupported.empty()) continue;
    if (!attempt.lost || !attempt.shortage.empty()) return;
    cause = fmt::format(
        "it cannot run even {}: {}", canary,
        attempt.seen.breaches.empty() ? "" : attempt.seen.breaches.back().evidence.sentence());
    if (!attempt.opened || !given_up().empty()) break;
  }
  if (cause.empty() || !given_up().empty()) return;
  given_up_ = cause;
  run_.give_up(target_.name, cause);
}

Attempt Supervisor::watched_attempt(const AnyCase& c) {
  auto told = std::chrono::steady_clock::now();
  bool long_case = false;
  double timeout = run_.plan().settings.timeout * c.timeouts;
  for (const Rule* known : contract_.known_failures(c))
    timeout = std::min(timeout, known->timeout.value_or(timeout));
  Attempt attempt = link_.attempt(c, contract_.zones(c), timeout, [&](double share) {
    const auto now = std::chrono::steady_clock::now();
    if (now - told < std::chrono::seconds(1)) return;
    told = now;
    long_case = true;
    watcher_(fmt::format("{} on {} is {:.0f}% done", c.id, target_.name, 100 * share));
  });
  if (long_case) watcher_("");
  record_faults();
  recognise_refusal(contract_, c, attempt);
  return attempt;
}

std::optional<Result> Supervisor::examine(const AnyCase& c) {
  if (link_.purpose() == Purpose::test)
    return given_up().empty() ? worst_of(c, run_.plan().settings.repeat) : std::nullopt;

  std::optional<Result>& kept = rounds_[c.id];
  if (!given_up().empty() || (kept && !kept->timing)) return kept;
  std::optional<Result> result = worst_of(c, 1);
  if (!result) return std::nullopt;
  return kept = kept ? pooled(std::move(*kept), std::move(*result)) : std::move(*result);
}

std::optional<Result> Supervisor::soak(const AnyCase& c, Stint stint) {
  link_.soak_for(std::move(stint));
  return given_up().empty() ? worst_of(c, 1) : std::nullopt;
}

std::optional<Result> Supervisor::worst_of(const AnyCase& c, int repeats) {
  const auto start = std::chrono::steady_clock::now();
  std::optional<Result> worst;
  std::string first_digest;
  int tries = 0;
  int alike = 0;
  while (tries < repeats && given_up_.empty() && blocked_starts_ < most_blocked_starts) {
    Attempt attempt;
    if (const Rule* limit = contract_.unsupported(c)) {
      attempt.seen.unsupported = fmt::format("{} ({})", limit->source, limit->origin);
    } else if (c.needs_answer && contract_.answer(c) == nullptr) {
      attempt.seen.unsupported = "no profile documents this runtime's answer here";
    } else {
      attempt = watched_attempt(c);
    }
    if (!attempt.shortage.empty()) withhold_failure(contract_, c, attempt);
    if (!attempt.blocked.empty()) {
      obstacle_ = fmt::format("{}: {}", c.id, attempt.blocked);
      blocked_starts_ = attempt.opened ? 0 : blocked_starts_ + 1;
      if (worst && always_fails(worst->verdict)) break;
      return std::nullopt;
    }
    if (++tries == 1) first_digest = attempt.seen.digest;
    if (!first_digest.empty() && !attempt.seen.digest.empty() &&
        attempt.seen.digest != first_digest) {
      attempt.seen.breach("same-bits",
                          fmt::format("repeat {} gave other bits than the first", tries));
    }
    Result result = judge(contract_, c, attempt.seen);
    add_printed(attempt.printed, result);
    // The time of a wrong answer means nothing, even if the fault is a known one.
    if (result.verdict <= Verdict::warning) result.timing = std::move(attempt.timing);
    if (worst && result.verdict == worst->verdict) ++alike;
    if (!worst || result.verdict > worst->verdict) {
      worst = std::move(result);
      alike = 1;
    }
    if (attempt.lost) test_health(*c.area);
    if (worst->verdict == Verdict::unsupported) break;
  }
  if (!worst) return std::nullopt;
  if (tries > 1 && worst->verdict != Verdict::pass) {
    worst->message += fmt::format("\nThis was the verdict in {} of {} repeats.", alike, tries);
  }
  // On the host a known fault may have damaged the heap too, and a new worker costs little.
  failed_ = failed_ || always_fails(worst->verdict) ||
            (worst->verdict == Verdict::known_failure && target_.description.device.kind == "host");
  worst->target = target_.name;
  worst->seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return worst;
}

}  // namespace mathcts
