#pragma once

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QStandardPaths>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace croupier {

// The screens' ways out of the app.
class Files : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    // Where a file dialog starts, for a file of this name.
    Q_INVOKABLE static QUrl inDocuments(const QString& name) {
        const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        return QUrl::fromLocalFile((QFileInfo::exists(documents) ? documents : QDir::homePath()) + u'/' +
                                   name);
    }
    Q_INVOKABLE static bool exists(const QUrl& file) {
        return file.isLocalFile() && QFileInfo::exists(file.toLocalFile());
    }
    Q_INVOKABLE static void copyText(const QString& text) { QGuiApplication::clipboard()->setText(text); }
    Q_INVOKABLE static void openLink(const QString& link) {
        QDesktopServices::openUrl(QUrl::fromEncoded(link.toUtf8()));
    }
};

} // namespace croupier
