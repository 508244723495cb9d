#pragma once

#include "editor/files/profile.h"

namespace frostline {

/// The code of the problem with a profile that a later release wrote.
inline constexpr std::string_view newerProfileCode = "newer_profile";

/// Fails, naming the place, on a value that is missing or that no profile holds.
Result<Profile> readProfile(std::string_view text);
std::string writeProfile(const Profile& profile);

} // namespace frostline
