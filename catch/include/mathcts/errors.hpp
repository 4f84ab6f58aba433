// The exceptions that cross between the suite and its adapters.
#pragma once

#include <stdexcept>
#include <string>

namespace mathcts {

/// mathcts cannot do what was asked. The text is the one-line cause, and the exit status is 2.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// This machine does not have the runtime, or has no device for it.
struct Absent : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The runtime is on this machine, but it cannot be loaded or lacks a part. The exit status is 2.
struct BrokenInstall : Absent {
  using Absent::Absent;
};

/// The runtime refused a call or reported an error. For a case that it claims, that is a failure.
struct VendorError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The same for a call that gave a status. Cases with one status are reported as one finding.
struct BadStatus : VendorError {
  BadStatus(const std::string& call, const std::string& returned, const std::string& more = "")
      : VendorError(call + " returned " + returned + more), status(returned) {}
  std::string status;
};

/// A documented limit rules the case out, and only trying it could tell.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The case would not fit even on an idle machine.
struct TooLarge : Unsupported {
  using Unsupported::Unsupported;
};

/// The case would fit, but another program holds the memory or the device. Nothing is judged.
struct Busy : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Not even a context can start, so the next case would fare no better.
struct DeviceTaken : Busy {
  using Busy::Busy;
};

}  // namespace mathcts
