#pragma once

#include "app/ground/platform/platform.h"
#include "app/ground/quick/view_type.h"
#include "app/shell/work/user_file.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QJSValue>

namespace croupier {

struct FolderItem {
    VIEW_TYPE(FolderItem, folderItem);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(bool, isFolder);
};

// The screens' ways out of the app.
class Files : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    // Each of these gives a list of UserFile.
    Q_INVOKABLE static QVariantList at(const QList<QUrl>& urls);
    Q_INVOKABLE static QVariantList handedOver(croupier::Platform* platform, const QString& name);
    Q_INVOKABLE void pickWith(croupier::Platform* platform, bool several, const QJSValue& picked);

    // The folder where a file dialog starts.
    Q_INVOKABLE static QUrl documents();
    // A name in that folder. A typed path may also lead out of it.
    Q_INVOKABLE static QUrl inside(const QUrl& folder, const QString& name);
    Q_INVOKABLE static bool exists(const QUrl& file);
    Q_INVOKABLE static bool isFolder(const QUrl& file);
    Q_INVOKABLE static QString pathOf(const QUrl& file);
    // The folders first.
    Q_INVOKABLE static QList<croupier::FolderItem> contentsOf(const QUrl& folder);

    Q_INVOKABLE static void copyText(const QString& text) { QGuiApplication::clipboard()->setText(text); }
    Q_INVOKABLE static void openLink(const QString& link) {
        QDesktopServices::openUrl(QUrl::fromEncoded(link.toUtf8()));
    }
};

} // namespace croupier
