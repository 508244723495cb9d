#include "core/run/state_writer.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

namespace frostline {
namespace {

/// It has no early exit, so that it is vectorised: most of a state is the floor's rows.
bool needsEscapes(std::string_view text) {
    unsigned char found = 0;
    for (const unsigned char byte : text) {
        found |= (byte < ' ' ? 1U : 0U) | (byte == '"' ? 1U : 0U) | (byte == '\\' ? 1U : 0U);
    }
    return found != 0;
}

} // namespace

StateWriter::StateWriter() : buffer_(std::size_t{24} * 1024, '\0') {
    members_.reserve(64);
}

void StateWriter::write(int number) {
    constexpr std::size_t longest = 11;
    char* first = roomFor(longest);
    size_ += std::to_chars(first, first + longest, number).ptr - first;
}

void StateWriter::write(std::string_view text) {
    if (text.empty() || needsEscapes(text)) {
        put(text.empty() ? R"("")" : nlohmann::json(text).dump());
        return;
    }
    char* first = roomFor(text.size() + 2);
    std::memcpy(first + 1, text.data(), text.size());
    first[0] = first[text.size() + 1] = '"';
    size_ += text.size() + 2;
}

void StateWriter::write(Point cell) {
    list(std::array{cell.x, cell.y}, [this](int number) { write(number); });
}

std::string StateWriter::finish() && {
    closeObject(0);
    buffer_.resize(size_);
    return std::move(buffer_);
}

/// The object is put together after its values, and then moved into their place.
void StateWriter::closeObject(std::size_t firstMember) {
    const std::span<Member> members = std::span(members_).subspan(firstMember);
    const std::size_t begin = members.front().begin;
    const std::size_t end = size_;
    std::ranges::sort(
        members,
        [](std::string_view a, std::string_view b) {
            return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(),
                                                std::char_traits<char>::lt);
        },
        &Member::key);
    put("{");
    for (const Member& member : members) {
        write(member.key);
        put(":");
        roomFor(member.end - member.begin);
        put({buffer_.data() + member.begin, member.end - member.begin});
        put(",");
    }
    buffer_[size_ - 1] = '}';
    std::memmove(buffer_.data() + begin, buffer_.data() + end, size_ - end);
    size_ -= end - begin;
    members_.resize(firstMember);
}

} // namespace frostline
