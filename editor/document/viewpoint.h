#pragma once

#include "core/base/seed.h"
#include "core/bots/bot_settings.h"
#include "editor/document/document.h"

namespace frostline {

enum class LabTool { Sweep, Tune };

/// The seed and the depth at which the design is previewed and played, and the bot of the live
/// figures. No part of the project.
class Viewpoint : public QObject {
    Q_OBJECT

public:
    explicit Viewpoint(const Document& document);

    Seed seed() const { return seed_; }
    /// Always from 1 to `lastDepth`.
    int depth() const { return depth_; }
    int lastDepth() const { return std::max(document_.rules()->lastDepth(), 1); }

    BotKind bot() const { return bot_; }

    void setBot(BotKind bot);
    void set(Seed seed, int depth);
    void setSeed(Seed seed) { set(seed, depth_); }
    void setDepth(int depth) { set(seed_, depth); }
    /// The seed and the depth, in the user's settings.
    void remember() const;
    void restore();

signals:
    /// The seed or the depth.
    void changed();
    void botChanged();
    /// The user wants this number swept or tuned, from here.
    void labRequested(const frostline::Path& number, frostline::LabTool tool);

private:
    const Document& document_;
    Seed seed_{1};
    int depth_ = 1;
    BotKind bot_ = BotKind::Greedy;
};

/// What forms and screens work on. Both outlive them.
struct EditorContext {
    Document& document;
    Viewpoint& viewpoint;
};

} // namespace frostline
