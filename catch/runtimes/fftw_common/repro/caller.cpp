#include "mathcts/repro.hpp"
