#pragma once

#include "core/base/problem.h"

#include <nlohmann/json_fwd.hpp>

#include <functional>

namespace frostline {

/// Gives a label in the reader's language.
using Translator = std::function<std::string(Label)>;

/// What is wrong, without the place. In a sentence, %F stands for the label that forms give the
/// field at the problem's path.
std::string problemSentence(const Problem& problem, const Translator& translate);

/// As the command line and the runtime library give it. Scripts depend on these names.
nlohmann::ordered_json problemJson(const Problem& problem, const std::string& message);

} // namespace frostline
