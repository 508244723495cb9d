#include "core/grid/sight.h"
#include "tests/bench/ratio.h"
#include "tests/bench/yardsticks.h"

#include <benchmark/benchmark.h>
#include <libtcod/fov.h>
#include <memory>

namespace frostline::bench {
namespace {

constexpr int radius = 8;
constexpr int viewsOfEachFloor = 64;

/// A floor in both libraries' forms, and cells all over it to look from.
struct Scene {
    explicit Scene(const Terrain& terrain)
        : transparent(terrain.transparent()), visible(terrain.width(), terrain.height()),
          peerMap(TCOD_map_new(terrain.width(), terrain.height())) {
        transparent.forEachCell([this](Point cell) {
            TCOD_map_set_properties(peerMap.get(), cell.x, cell.y, true, true);
        });
        RandomStream stream({1}, Purpose::Preview);
        const std::vector<Point> cells = terrain.walkable().cells();
        std::ranges::generate(origins, [&] { return stream.pick(cells); });
    }

    BitGrid transparent;
    BitGrid visible;
    tcod::MapPtr_ peerMap;
    std::array<Point, viewsOfEachFloor> origins;
};

void look(Scene& scene, Point origin) {
    computeSight(scene.transparent, origin, radius, scene.visible);
    benchmark::DoNotOptimize(scene.visible);
}

void lookWithPeer(Scene& scene, Point origin) {
    if (TCOD_map_compute_fov(scene.peerMap.get(), origin.x, origin.y, radius, true,
                             FOV_SYMMETRIC_SHADOWCAST) != TCOD_E_OK) {
        throw std::logic_error(TCOD_get_error());
    }
}

Ratio sightRatio(const std::string& place, Generator generator) {
    const auto scenes = std::make_shared<std::vector<Scene>>();
    for (const Layout& layout : layoutsOf(generator)) {
        scenes->emplace_back(layout.terrain);
    }
    const auto nextView = [scenes](void (*lookFrom)(Scene&, Point)) {
        return [scenes, lookFrom, view = std::size_t{0}]() mutable {
            Scene& scene = (*scenes)[view / viewsOfEachFloor % scenes->size()];
            lookFrom(scene, scene.origins[view++ % viewsOfEachFloor]);
        };
    };
    return {"sight at radius 8 in " + place + " / libtcod's symmetric shadowcasting",
            nextView(look), nextView(lookWithPeer), atLeastTimesAsFast(5)};
}

std::vector<Ratio> ratios() {
    return {sightRatio("rooms", Generator::Rooms), sightRatio("caves", Generator::Caves)};
}

const Group group("sight", ratios);

} // namespace
} // namespace frostline::bench
