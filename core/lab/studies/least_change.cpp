#include "core/lab/studies/least_change.h"

#include <nlopt.h>
#include <numeric>

namespace frostline {

namespace {

// This is a linear programme. Its unknowns are each variable's rise and fall from 0, and then by
// how much each end of a band is missed.

constexpr double costOfMissing = 50;
/// Makes the answer unique where variables are worth the same.
constexpr double costOfSquares = 0.02;

/// It holds if `coefficients` times the unknowns is no more than `limit`.
struct Inequality {
    std::vector<double> coefficients;
    double limit = 0;
};

double excessOf(unsigned count, const double* unknowns, double* gradient, void* data) {
    const auto& [coefficients, limit] = *static_cast<const Inequality*>(data);
    if (gradient != nullptr) {
        std::ranges::copy(coefficients, gradient);
    }
    return std::inner_product(unknowns, unknowns + count, coefficients.begin(), -limit);
}

double costOfUnknowns(unsigned count, const double* unknowns, double* gradient, void* data) {
    const std::size_t changes = *static_cast<const std::size_t*>(data);
    double cost = 0;
    for (unsigned index = 0; index < count; ++index) {
        const double price = index < changes ? 1 : costOfMissing;
        cost += (price + costOfSquares * unknowns[index]) * unknowns[index];
        if (gradient != nullptr) {
            gradient[index] = price + 2 * costOfSquares * unknowns[index];
        }
    }
    return cost;
}

/// One for each end of a band that the variables could cross, so far without its miss.
std::vector<Inequality> inequalitiesOf(const LinearModel& model) {
    std::vector<Inequality> all;
    for (const auto& [value, slopes, band] : model.responses) {
        const double atZero =
            value - std::inner_product(slopes.begin(), slopes.end(), model.at.begin(), 0.0);
        for (const auto& [sign, end] : {std::pair{1.0, band.high}, {-1.0, band.low}}) {
            Inequality one{.limit = sign * (end - atZero)};
            double reach = 0;
            for (std::size_t index = 0; index < slopes.size(); ++index) {
                const double slope = sign * slopes[index];
                one.coefficients.insert(one.coefficients.end(), {slope, -slope});
                reach +=
                    std::max(slope * model.limits[index].low, slope * model.limits[index].high);
            }
            if (reach > one.limit) {
                all.push_back(std::move(one));
            }
        }
    }
    return all;
}

} // namespace

std::vector<double> leastChange(const LinearModel& model) {
    std::vector<double> lower;
    std::vector<double> upper;
    for (const auto [low, high] : model.limits) {
        lower.insert(lower.end(), {std::max(low, 0.0), std::max(-high, 0.0)});
        upper.insert(upper.end(), {std::max(high, 0.0), std::max(-low, 0.0)});
    }
    std::size_t changes = lower.size();
    std::vector<Inequality> inequalities = inequalitiesOf(model);
    const auto count = static_cast<unsigned>(changes + inequalities.size());
    lower.resize(count, 0);
    upper.resize(count, std::numeric_limits<double>::infinity());

    const std::unique_ptr<nlopt_opt_s, void (*)(nlopt_opt)> solver(
        nlopt_create(NLOPT_LD_SLSQP, count), nlopt_destroy);
    std::vector<double> unknowns = lower;
    for (std::size_t miss = changes; Inequality & inequality : inequalities) {
        inequality.coefficients.resize(count);
        inequality.coefficients[miss] = -1;
        unknowns[miss++] = std::max(excessOf(count, lower.data(), nullptr, &inequality), 0.0);
        nlopt_add_inequality_constraint(solver.get(), excessOf, &inequality, 1e-6);
    }
    nlopt_set_min_objective(solver.get(), costOfUnknowns, &changes);
    nlopt_set_lower_bounds(solver.get(), lower.data());
    nlopt_set_upper_bounds(solver.get(), upper.data());
    nlopt_set_xtol_abs1(solver.get(), 1e-7);
    nlopt_set_maxeval(solver.get(), 500);
    double cost = 0;
    // However it ends, it leaves the best point so far, and the caller plays that to judge it.
    nlopt_optimize(solver.get(), unknowns.data(), &cost);

    std::vector<double> variables;
    for (std::size_t index = 0; index < changes; index += 2) {
        variables.push_back(unknowns[index] - unknowns[index + 1]);
    }
    return variables;
}

} // namespace frostline
