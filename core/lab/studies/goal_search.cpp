#include "core/lab/studies/goal_search.h"

#include <cmath>
#include <numeric>

namespace frostline {

namespace {

constexpr int mostMoves = 24;
/// How far the probes go, as the logarithm of a ratio. Each is tried where the one before led
/// nowhere: a figure that is stuck at 0 needs a long step, and a narrow band a short one.
constexpr std::array probeSteps = {0.25, 0.8, 0.08, 2.0};

/// Around 0, where ratios fail, changes count by this unit.
double smallUnitOf(const SweptField& field) {
    return field.isWhole ? 1 : 0.05;
}

/// The values that are tried are multiples of this, in millionths.
std::int64_t grainOf(const SweptField& field) {
    return field.isWhole || field.current < Decimal::percent(10) ? field.unit().millionths
                                                                 : Decimal::percent(1).millionths;
}

const StudyRow* rowLike(const StudyRow& row, const Study& study) {
    const auto found = std::ranges::find_if(study.rows, [&](const StudyRow& other) {
        return other.id == row.id && other.figure == row.figure;
    });
    return found != study.rows.end() && found->estimate() ? &*found : nullptr;
}

/// A miss of this size counts as 1.
double unitOfMiss(const StudyRow& row) {
    const auto [low, high] = *row.band;
    const double width = high - low;
    const double size =
        std::isfinite(width) && width > 0 ? width : std::abs(std::isfinite(low) ? low : high) / 2;
    return std::isfinite(size) ? std::max(size, 0.02) : 1;
}

} // namespace

FieldValues ownValuesOf(std::span<const SweptFieldRange> fields) {
    FieldValues own;
    for (const SweptFieldRange& field : fields) {
        own.push_back(std::clamp(field.sweptField.current, field.range.low, field.range.high));
    }
    return own;
}

Project withFieldValues(Project project, std::span<const SweptFieldRange> fields,
                        const FieldValues& values) {
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (const SweptField& field = fields[index].sweptField; values[index] != field.current) {
            project = field.withValue(std::move(project), values[index]);
        }
    }
    return project;
}

GoalSearch::GoalSearch(std::shared_ptr<const Ruleset> rules, std::vector<SweptFieldRange> fields,
                       std::vector<std::string> goals, SeedRange seeds, const Lab& lab,
                       std::function<void(const Design&)> watch)
    : rules_(std::move(rules)), fields_(std::move(fields)), goals_(std::move(goals)), seeds_(seeds),
      lab_(lab), watch_(std::move(watch)) {
    const FieldValues own = ownValuesOf(fields_);
    origin_ = play({own}).front();
}

double GoalSearch::changeOf(std::size_t field, Decimal value) const {
    const SweptField& own = fields_[field].sweptField;
    return std::asinh(value.toDouble() / smallUnitOf(own)) -
           std::asinh(own.current.toDouble() / smallUnitOf(own));
}

Decimal GoalSearch::valueAt(std::size_t field, double change) const {
    const auto& [own, range] = fields_[field];
    const double unit = smallUnitOf(own);
    const double exact =
        std::clamp(unit * std::sinh(std::asinh(own.current.toDouble() / unit) + change),
                   range.low.toDouble(), range.high.toDouble());
    const std::int64_t grain = grainOf(own);
    const auto grains =
        std::llround((exact - own.current.toDouble()) * Decimal::one / static_cast<double>(grain));
    return std::clamp(Decimal{own.current.millionths + grains * grain}, range.low, range.high);
}

// All in one study, so that they reuse each other's runs.
std::vector<const GoalSearch::Design*>
GoalSearch::play(const std::vector<FieldValues>& candidates) {
    Study all{StudyKind::Goals};
    std::vector<Design*> owners;
    std::vector<const Design*> designs;
    for (const FieldValues& values : candidates) {
        const auto [entry, isNew] = tried_.try_emplace(values, Design{values, {StudyKind::Goals}});
        designs.push_back(&entry->second);
        if (isNew) {
            const auto version =
                compile(withFieldValues(rules_->project, fields_, values), rules_.get());
            std::ranges::move(goalStudy(version, goals_, lab_.goesOn).rows,
                              std::back_inserter(all.rows));
            owners.resize(all.rows.size(), &entry->second);
        }
    }
    playStudy(all, seeds_, lab_);
    for (std::size_t index = 0; StudyRow & row : all.rows) {
        // They would keep every version's rules.
        row.before = row.after = std::nullopt;
        owners[index++]->study.rows.push_back(std::move(row));
    }
    return designs;
}

/// Far enough inside the band for other seeds to fall in it too. A figure that was in its band to
/// begin with need go no deeper than it was.
Band GoalSearch::aimOf(const StudyRow& row) const {
    const Estimate estimate = *row.estimate();
    Band aim = *row.band;
    const bool isShare = row.figure.scale() == Scale::Share && row.basis == RowBasis::Alone;
    const double width =
        isShare ? std::min(aim.high, 1.0) - std::max(aim.low, 0.0) : aim.high - aim.low;
    const double margin =
        std::min({0.65 * (estimate.high - estimate.low), 0.35 * width, unitOfMiss(row)});
    aim.low += isShare && aim.low <= 0 ? 0 : margin;
    aim.high -= isShare && aim.high >= 1 ? 0 : margin;
    if (const StudyRow* first = rowLike(row, origin_->study);
        first != nullptr && row.band->contains(first->estimate()->value)) {
        aim = {std::min(aim.low, first->estimate()->value),
               std::max(aim.high, first->estimate()->value)};
    }
    return aim;
}

double GoalSearch::missOf(const Design& design) const {
    constexpr double ofNoFigure = 100;
    double miss = 0;
    for (const StudyRow& row : design.study.rows) {
        if (const std::optional<Estimate> estimate = row.estimate(); estimate && isWanted(row)) {
            const Band aim = aimOf(row);
            miss += std::max({aim.low - estimate->value, estimate->value - aim.high, 0.0}) /
                    unitOfMiss(row);
        }
    }
    for (const GoalResult& result : goalResultsIn(design.study)) {
        miss += isWanted(*result.row) && !result.row->estimate() ? ofNoFigure : 0;
    }
    return miss;
}

double GoalSearch::sizeOf(const Design& design) const {
    double size = 0;
    for (std::size_t field = 0; field < fields_.size(); ++field) {
        size += std::abs(changeOf(field, design.values[field]));
    }
    return size;
}

const GoalSearch::Design* GoalSearch::bestOf(const std::vector<const Design*>& designs) const {
    return std::ranges::min(designs, {}, [this](const Design* design) {
        return std::pair(missOf(*design), sizeOf(*design));
    });
}

/// Each field down and then up.
std::vector<FieldValues> GoalSearch::probesAround(const Design& design, double step) const {
    std::vector<FieldValues> probes;
    for (std::size_t field = 0; field < fields_.size(); ++field) {
        const auto& [own, range] = fields_[field];
        const Decimal now = design.values[field];
        for (const int sign : {-1, 1}) {
            const Decimal moved = valueAt(field, changeOf(field, now) + sign * step);
            const Decimal next =
                std::clamp(Decimal{now.millionths + sign * grainOf(own)}, range.low, range.high);
            probes.emplace_back(design.values)[field] = moved == now ? next : moved;
        }
    }
    return probes;
}

GoalSearch::Slopes GoalSearch::slopesAt(const Design& design,
                                        const std::vector<const Design*>& probes) const {
    Slopes slopes(fields_.size());
    for (std::size_t field = 0; field < fields_.size(); ++field) {
        for (const StudyRow& row : origin_->study.rows) {
            const auto orHere = [&](const Design* probe) {
                return rowLike(row, probe->study) != nullptr ? probe : &design;
            };
            const Design* down = orHere(probes[2 * field]);
            const Design* up = orHere(probes[2 * field + 1]);
            const StudyRow* below = rowLike(row, down->study);
            const StudyRow* above = rowLike(row, up->study);
            const double run =
                changeOf(field, up->values[field]) - changeOf(field, down->values[field]);
            double slope = 0;
            if (below != nullptr && above != nullptr && run > 0) {
                const Estimate low = *below->estimate();
                const Estimate high = *above->estimate();
                // What may be noise is taken off, or the search would follow fields that do
                // nothing.
                const double noise = std::min(low.high - low.low, high.high - high.low) / 4;
                slope = std::copysign(std::max(std::abs(high.value - low.value) - noise, 0.0),
                                      high.value - low.value) /
                        run;
            }
            slopes[field].push_back(slope / unitOfMiss(row));
        }
    }
    return slopes;
}

/// Designs on the line to where the model says that the goals are met, and beyond.
std::vector<FieldValues> GoalSearch::wayOn(const Design& design, const Slopes& slopes,
                                           double reach) const {
    LinearModel model;
    for (std::size_t field = 0; field < fields_.size(); ++field) {
        const double at = model.at.emplace_back(changeOf(field, design.values[field]));
        const Band whole{changeOf(field, fields_[field].range.low),
                         changeOf(field, fields_[field].range.high)};
        model.limits.push_back({std::clamp(at - reach, whole.low, whole.high),
                                std::clamp(at + reach, whole.low, whole.high)});
    }
    for (std::size_t index = 0; index < origin_->study.rows.size(); ++index) {
        if (const StudyRow* row = rowLike(origin_->study.rows[index], design.study);
            row != nullptr && isWanted(*row)) {
            const double unit = unitOfMiss(*row);
            LinearModel::Response& response = model.responses.emplace_back(
                LinearModel::Response{row->estimate()->value / unit,
                                      {},
                                      {aimOf(*row).low / unit, aimOf(*row).high / unit}});
            std::ranges::transform(slopes, std::back_inserter(response.slopes),
                                   [index](const auto& ofField) { return ofField[index]; });
        }
    }
    // A small whole number moves in large steps, so it is rounded first and the others make up for
    // it.
    std::vector<double> aim = leastChange(model);
    for (std::size_t field = 0; field < fields_.size(); ++field) {
        if (const double rounded = changeOf(field, valueAt(field, aim[field]));
            std::abs(rounded - aim[field]) > 0.02) {
            model.limits[field] = {rounded, rounded};
            aim = leastChange(model);
        }
    }
    std::vector<FieldValues> way;
    for (const double share : {0.35, 0.7, 1.0, 1.2, 1.6}) {
        FieldValues& values = way.emplace_back();
        for (std::size_t field = 0; field < fields_.size(); ++field) {
            const bool goesBack = share > 1 && std::abs(aim[field]) < 1e-4;
            values.push_back(
                valueAt(field, goesBack ? 0 : std::lerp(model.at[field], aim[field], share)));
        }
    }
    return way;
}

const GoalSearch::Design* GoalSearch::trimmed(const Design* design) {
    for (int move = 0; move < mostMoves && lab_.goesOn(); ++move) {
        std::vector<FieldValues> candidates = {design->values};
        for (std::size_t field = 0; field < fields_.size(); ++field) {
            for (const double share : {0.0, 0.5, 0.8}) {
                candidates.emplace_back(design->values)[field] =
                    valueAt(field, share * changeOf(field, design->values[field]));
            }
        }
        const Design* best = bestOf(play(candidates));
        if (std::exchange(design, best) == best) {
            break;
        }
        watch_(*design);
    }
    return design;
}

const GoalSearch::Design& GoalSearch::search(const FieldValues& from, const GoalIds& wanted) {
    wanted_ = wanted;
    const Design* best = play({from}).front();
    watch_(*best);
    Slopes slopes;
    std::size_t failures = 0;
    for (int move = 0;
         move < mostMoves && failures < probeSteps.size() && missOf(*best) > 0 && lab_.goesOn();
         ++move) {
        const double step = probeSteps.at(failures);
        std::vector<const Design*> probes;
        if (slopes.empty()) {
            probes = play(probesAround(*best, step));
            slopes = slopesAt(*best, probes);
        }
        const double enough = missOf(*best) * (probes.empty() ? 0.7 : 0.95);
        const Design* next = bestOf(play(wayOn(*best, slopes, 4 * step)));
        next = missOf(*next) > enough && !probes.empty() ? bestOf(probes) : next;
        if (missOf(*next) <= enough) {
            watch_(*(best = next));
            failures = 0;
        } else {
            failures += probes.empty() ? 0 : 1;
            slopes.clear();
        }
    }
    return missOf(*best) == 0 && wanted.empty() ? *trimmed(best) : *best;
}

bool GoalSearch::hasMet(const GoalIds& goals) const {
    return std::ranges::any_of(tried_, [&](const auto& entry) {
        return std::ranges::all_of(goalResultsIn(entry.second.study),
                                   [&](const GoalResult& result) {
                                       return result.isMet() || !goals.contains(result.row->id);
                                   });
    });
}

} // namespace frostline
