#include "mathcts/guarded_operand.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "mathcts/hash.hpp"
#include "mathcts/text.hpp"

namespace mathcts {

GuardedOperand::GuardedOperand(std::string name, const Format& format, Extent extent,
                               Backend& backend)
    : GuardedOperand(std::move(name), format, std::move(extent), nullptr, 0) {
  memory_ = std::make_shared<Allocation>(static_cast<std::size_t>(extent_.places()) * format.bytes,
                                         backend, extent_.edge, extent_.sparse);
}

GuardedOperand::GuardedOperand(std::string name, const Format& format, Extent extent,
                               std::shared_ptr<Allocation> memory, std::size_t offset)
    : name_(std::move(name)),
      format_(format),
      extent_(std::move(extent)),
      memory_(std::move(memory)),
      offset_(offset) {
  const Stretch whole = extent_.whole();
  if (extent_.watched.empty()) extent_.watched = {whole};
  for (Stretch& stretch : extent_.watched)
    stretch = {std::max(stretch.begin, whole.begin), std::min(stretch.end, whole.end)};
  std::erase_if(extent_.watched, [](Stretch stretch) { return stretch.begin >= stretch.end; });
}

void GuardedOperand::fill(Filler base) {
  filler_ = base.for_operand(name_);
  with_places([this, filler = filler_]<class Bits>(Bits* places) {
    for (const auto [begin, end] : extent_.watched) {
      for (std::int64_t place = begin; place < end; ++place)
        places[place] = static_cast<Bits>(filler.at(place));
    }
  });
}

std::vector<DeviceMemory::Lines> GuardedOperand::lines() const {
  std::vector<DeviceMemory::Lines> all;
  for (const Stretch stretch : extent_.watched) {
    const std::size_t offset = offset_of(stretch.begin);
    if (!all.empty() && all.back().bytes == bytes_of(stretch)) {
      DeviceMemory::Lines& last = all.back();
      if (last.count == 1) last.pitch = offset - last.offset;
      if (offset == last.offset + (last.count * last.pitch)) {
        ++last.count;
        continue;
      }
    }
    all.push_back({offset, bytes_of(stretch), 0, 1});
  }
  return all;
}

void GuardedOperand::upload() {
  if (memory_->device() == nullptr) return;
  for (const DeviceMemory::Lines& part : lines())
    memory_->device()->upload_lines(part, memory_->image());
}

void GuardedOperand::download() {
  if (memory_->device() == nullptr) return;
  for (const DeviceMemory::Lines& part : lines())
    memory_->device()->download_lines(part, memory_->image());
}

std::uint64_t GuardedOperand::digest() const {
  std::uint64_t digest = 0;
  for (const Stretch stretch : extent_.watched)
    digest = hash_bytes(digest, {memory_->image() + offset_of(stretch.begin), bytes_of(stretch)});
  return digest;
}

bool GuardedOperand::touched() const {
  bool any = false;
  with_places([&, filler = filler_]<class Bits>(Bits* places) {
    Bits differences = 0;
    for (const auto [begin, end] : extent_.watched) {
      for (std::int64_t place = begin; place < end; ++place)
        differences |= static_cast<Bits>(places[place] ^ static_cast<Bits>(filler.at(place)));
    }
    any = differences != 0;
  });
  return any;
}

void GuardedOperand::check_the_rest(Observation& seen,
                                    const std::function<std::string(std::int64_t)>& name_of,
                                    Facts facts) const {
  if (!touched()) return;
  struct Damage {
    std::string_view check;
    std::string_view part;
    std::int64_t first = 0;
    std::uint64_t bits = 0;
    std::uint64_t count = 0;
    Symptom symptom = Symptom::none;
    double overrun = 0;
  };
  Damage gaps{"gap-written", "between the elements of"};
  Damage guards{"guard-written", "outside"};
  const Stretch inside = extent_.inside;
  with_places([&](const auto* places) {
    for (const auto [begin, end] : extent_.watched) {
      for (std::int64_t place = begin; place < end; ++place) {
        if (places[place] == filler_.at(place)) continue;
        Damage& damage = place >= inside.begin && place < inside.end ? gaps : guards;
        damage.symptom =
            combined(damage.symptom, symptom_of_write(format_.from_bits(places[place])));
        damage.overrun =
            std::max(damage.overrun,
                     place < inside.begin ? HUGE_VAL : static_cast<double>(place + 1 - inside.end));
        if (damage.count++ > 0) continue;
        damage.first = place;
        damage.bits = places[place];
      }
    }
  });
  const bool of_bytes = format_.encoding.name == "u8";
  for (const Damage& damage : {gaps, guards}) {
    if (damage.count == 0) continue;
    facts["overrun"] = damage.overrun;
    seen.breach(
        damage.check,
        {.words =
             fmt::format("the runtime overwrote {} {} {}; the first is ",
                         counted(damage.count, of_bytes ? "byte" : "number"), damage.part, name_),
         .place = name_of ? name_of(damage.first)
                          : fmt::format("index {} of an array of {}", damage.first, inside.end),
         .expected = fmt::format("{:#x}", filler_.at(damage.first)),
         .got =
             fmt::format("{:#x} ({})", damage.bits, format_.text(format_.from_bits(damage.bits))),
         .remark = ", as before the call"},
        facts, damage.symptom);
  }
  // On the host, what ran over a guard band may have run over the worker's own data as well.
  if (guards.count > 0 && memory_->device() == nullptr) seen.tainted = true;
}

void GuardedOperand::load(std::span<const double> numbers) {
  fill(filler_);
  for (std::int64_t place = 0; const double x : numbers) set(place++, format_.bits_of(x));
  upload();
}

std::vector<double> GuardedOperand::unload(Observation& seen) {
  download();
  std::vector<double> numbers(static_cast<std::size_t>(extent_.inside.end));
  for (std::int64_t place = 0; double& x : numbers) x = format_.from_bits(take(place++));
  check_the_rest(seen);
  return numbers;
}

}  // namespace mathcts
