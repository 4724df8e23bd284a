#pragma once

#include "app/ground/parts/ask.h"
#include "app/ground/reports/report.h"

#include <QJsonObject>
#include <QRectF>

#include <functional>
#include <optional>

class QPainter;

// The pieces of a phone's screen, worded, as page/parts.js draws them. A `style` is a list of classes of
// the page's CSS, and a `name` stays with a piece from one view to the next. An empty Part is left out.
namespace croupier::phones {

using Part = QJsonObject;
using Parts = QList<Part>;

Part box(const QString& style, const Parts& parts, const QString& name = {});
Part phrase(const QString& style, const QString& text, const QString& name = {});
// One of the app's own, by its name for Drawing.qml.
Part drawing(const QString& name, const QString& style = {});
// A player's colour and mark.
Part badge(int seat);
// A large number beside a drawing, over its caption.
Part figure(const QString& name, const QString& drawingName, qint64 value, const QString& caption = {});
// The table's clock, if it has one now.
Part clock(const QString& style = {});
// One that steps through players or levels, under the caption of its step.
Part steppedClock(const QString& id, const QJsonObject& captions, const QString& style);
// Writes the number that was typed to what the phone asks, as `key`.
Part keypad(const QString& key, qint64 most, bool decimals = false, bool negatives = false);
Part table(const QString& name, const Grid& grid);
Part picture(const QString& name, const QString& description, QSize size,
             const std::function<void(QPainter&, const QRectF&)>& paint);
// A drawing or a picture. It passes through its places in turn, unless the device wants no animation.
struct Cutout {
    Part shown{};
    QList<QRectF> places{};
};
// Lies over a picture of that size.
Part collage(const QString& name, QSize size, const QList<Cutout>& cutouts);

// The page adds it up, so that taps made faster than the network all count.
struct Increment {
    QString key{};
    int by = 0;
    int most = 0;
};

struct Button {
    QString name{};
    QString text{};
    QString caption{};
    QString style{};
    QString drawing{};
    // Shown in place of the text, which still names the button.
    Parts face{};
    // A tap does one of three things. It sends this entry, with what was typed laid over it at each path
    // of `takes`, such as "amount" or "with.word".
    QJsonObject entry{};
    QStringList takes{};
    // Or it replaces what the seat asks to see, which is a sheet or nothing.
    std::optional<Ask> opens{};
    // Or it changes a part of that.
    Ask sets{};
    std::optional<Increment> adds{};
    // What it sets depends on the taps before it, so the page holds it until the host has heard those.
    bool waits = false;
    bool live = true;
    std::optional<bool> chosen{};
    bool shown = true;
};
Part button(const Button& button);

// A line of text. Enter taps `action`. Without one, the text goes to what the seat asks, as `key`.
Part field(const QString& name, const QString& key, const QString& label, const QString& value = {},
           const Part& action = {});

} // namespace croupier::phones
