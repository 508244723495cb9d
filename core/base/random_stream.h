#pragma once

#include "core/base/decimal.h"
#include "core/base/seed.h"

#include <boost/random/taus88.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include <cstdint>
#include <utility>

namespace frostline {

/// What a stream is for. The numbers are part of every seed's result: never change or reuse one.
enum class Purpose : std::uint32_t {
    Layout = 1,   ///< per depth
    Monsters = 2, ///< per depth
    Intents = 3,  ///< per wave and enemy slot
    Seat = 4,     ///< per wave and enemy slot
    Deck = 5,
    Gems = 6,
    Ice = 7,
    Effects = 8,
    Roaming = 9,      ///< per depth
    Bot = 10,         ///< never the game's
    Preview = 11,     ///< never the game's
    Features = 12,    ///< per depth and kind of feature: what is added to a generated layout
    Loot = 13,        ///< per depth
    Drops = 14,       ///< per depth
    Appearances = 15, ///< per kind of item
    Arrivals = 16,    ///< never the game's
    Power = 17,       ///< per wave, and round and enemy slot
    Hazards = 18,
    Choices = 19,    ///< per offer of the run
    Placements = 20, ///< per depth: what comes of those that vary
    Objects = 21,    ///< per depth
    Rooms = 22,      ///< per depth: what a plan puts in its rooms
};

/// A stream of random numbers that is the same on every machine. Its state is fully described by
/// its key and the count of words drawn.
class RandomStream {
public:
    RandomStream() = default;
    RandomStream(Seed seed, Purpose purpose, int first = 0, int second = 0);

    /// Uniform from `low` to `high`, both included.
    [[gnu::flatten]] int between(int low, int high) {
        return boost::random::uniform_int_distribution<int>(low, high)(*this);
    }
    /// Uniform from 0 to `count` - 1.
    int below(int count) { return between(0, count - 1); }
    std::int64_t below(std::int64_t count) {
        return boost::random::uniform_int_distribution<std::int64_t>(0, count - 1)(*this);
    }
    /// Draws even when the answer is certain, so that editing a chance shifts no later draw.
    [[gnu::flatten]] bool happens(Chance chance) { return below(Chance::one) < chance.millionths; }

    /// A uniformly chosen element of a container that is not empty.
    template <class Container>
    auto pick(const Container& choices) {
        return choices[below(static_cast<int>(choices.size()))];
    }

    template <class Container>
    void shuffle(Container& items) {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
            std::swap(items[last], items[between(0, last)]);
        }
    }

    /// For imagined games: a copy that is a word ahead of the last one made. That is far quicker
    /// than a new stream, and unrelated enough where the two are used for different things.
    RandomStream fork() {
        (*this)();
        return *this;
    }

    std::uint32_t wordsDrawn() const { return wordsDrawn_; }
    /// Brings a stream to the state after so many words, unless it has drawn more.
    void skipTo(std::uint32_t words);

    // The interface of an engine, for Boost's distributions.
    using result_type = std::uint32_t;
    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return UINT32_MAX; }
    result_type operator()() {
        ++wordsDrawn_;
        return engine_();
    }

private:
    boost::random::taus88 engine_;
    std::uint32_t wordsDrawn_ = 0;
};

} // namespace frostline
