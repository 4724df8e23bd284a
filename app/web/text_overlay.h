#pragma once

#include <QPointer>
#include <QQuickItem>

namespace croupier::web {

// Lays the page's own text box over the Field that has the focus, and keeps the two alike. That brings the
// system's keyboard, with its composition, corrections, dictation and paste, of which Qt knows only a part.
class TextOverlay : public QObject {
    Q_OBJECT

public:
    TextOverlay();

private slots:
    void copyText();

private:
    void cover(QObject* focused);
    void place();
    void type(const QString& text);

    QPointer<QQuickItem> m_field;
    QString m_ink;
    bool m_typing = false;
};

} // namespace croupier::web
