#include "app/games/regle/series_picture.h"

#include "app/games/regle/dictionary/rule_text.h"
#include "app/games/regle/wording.h"
#include "app/ground/reports/badge.h"
#include "app/ground/reports/chart_painter.h"
#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"
#include "app/shell/transfers/exports.h"
#include "app/shell/transfers/tasks.h"

#include <QBuffer>

namespace croupier::regle {
namespace {

constexpr int pictureWidth = 1080;
constexpr int margin = 56;
constexpr int inset = 28;
constexpr int badgeSide = 64;
constexpr int mostWords = 60;
constexpr QRgb ivory = 0xf8f1df;
constexpr QRgb brass = 0xdfb558;

// Lays the picture out from the top. It is run once to learn its height, and once to paint.
class Poster {
public:
    Poster(QImage& image, const Session& session)
        : m_painter(&image), m_session(session), m_names(namesOf(session)) {
        m_painter.setRenderHint(QPainter::Antialiasing);
        QRadialGradient felt(image.rect().center(), std::max(image.width(), image.height()) * 0.7);
        felt.setStops({{0, QColor(0x14493a)}, {1, QColor(0x09241c)}});
        m_painter.fillRect(image.rect(), felt);
    }

    int paint() {
        const State& state = stateOf(m_session.position());
        const QString day = currentLocale().toString(m_session.header().started.toLocalTime(), "d MMMM yyyy");
        m_y += write(titleOf(m_session), margin, m_y, 60, ivory, true);
        m_y += write(day, margin, m_y, 30, brass, false) + inset;
        for (const SeriesWord& item : state.series.toList().mid(0, mostWords))
            card(item);
        if (state.series.size() > mostWords)
            m_y += write("…", margin, m_y, 44, ivory, true);
        if (m_session.position().finished())
            m_y += write(Narrator(m_session).verdict(), margin, m_y + inset, 44, brass, true) + inset;
        return m_y + margin;
    }

private:
    // Returns its height. Without a colour, it only measures.
    int write(const QString& text, int left, int top, int size, std::optional<QRgb> colour, bool bold) {
        constexpr int flags = Qt::TextWordWrap;
        m_painter.setFont(typeface(size, bold));
        const QRect room(left, top, pictureWidth - margin - inset - left, pictureWidth);
        const QString shown = wording::unmarked(text);
        const QRect needed = m_painter.boundingRect(room, flags, shown);
        const int wrapping = needed.width() > room.width() ? Qt::TextWrapAnywhere : flags;
        m_painter.setPen(QColor(colour.value_or(0)));
        if (colour)
            m_painter.drawText(room, wrapping, shown);
        return text.isEmpty() ? 0 : m_painter.boundingRect(room, wrapping, shown).height();
    }

    void card(const SeriesWord& item) {
        constexpr int left = margin + (2 * inset) + badgeSide;
        const QString origin = item.winner ? Tr::tr("won by %1").arg(m_names[item.winner]) : Tr::tr("pilot");
        const auto lines = [&](bool shown) {
            const auto ink = [&](QRgb colour) { return shown ? std::optional(colour) : std::nullopt; };
            int bottom = m_y + (inset / 2);
            bottom += write(shownWord(item.word), left, bottom, 56, ink(0x17261f), true);
            bottom += write(ruleText(item.rule), left, bottom, 32, ink(0x17261f), false);
            bottom += write(origin, left, bottom + 4, 26, ink(item.winner ? 0x73520c : 0x221a06), true);
            return bottom + inset - m_y;
        };
        const QRect frame(margin, m_y, pictureWidth - (2 * margin), lines(false));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(QColor(item.winner ? ivory : brass));
        m_painter.drawRoundedRect(frame, 24, 24);
        lines(true);
        const QRectF badge(margin + inset, frame.center().y() - (badgeSide / 2.0), badgeSide, badgeSide);
        if (item.winner)
            paintBadge(m_painter, badge, item.winner.number);
        m_y += frame.height() + (inset / 2);
    }

    QPainter m_painter;
    const Session& m_session;
    Names m_names;
    int m_y = margin;
};

} // namespace

QImage pictureOf(const Session& session) {
    QImage trial(pictureWidth, 1, QImage::Format_RGB32);
    QImage picture(pictureWidth, Poster(trial, session).paint(), QImage::Format_RGB32);
    Poster(picture, session).paint();
    return picture;
}

QString SeriesPicture::fileName(Table* table) {
    return exports::safeName(table->day() + u' ' + titleOf(table->session()).left(50), "png");
}

void SeriesPicture::save(Table* table, const UserFile& file, Jobs* jobs) {
    QBuffer png;
    pictureOf(table->session()).save(&png, "PNG");
    jobs->start(Tr::tr("Saving"), tasks::save(png.data(), file));
}

} // namespace croupier::regle
