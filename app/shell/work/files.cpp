#include "app/shell/work/files.h"

#include <QDir>
#include <QJSEngine>
#include <QPointer>
#include <QStandardPaths>

namespace croupier {
namespace {

template <class Source>
QVariantList userFiles(const QList<Source>& sources) {
    QVariantList files;
    for (const Source& source : sources)
        files.append(QVariant::fromValue(UserFile(source)));
    return files;
}

} // namespace

QVariantList Files::at(const QList<QUrl>& urls) {
    return userFiles(urls);
}

QVariantList Files::handedOver(Platform* platform, const QString& name) {
    using Way = OutgoingFile::Way;
    return {QVariant::fromValue(UserFile(name, platform->canDownload() ? Way::Download : Way::ShareSheet))};
}

void Files::pickWith(Platform* platform, bool several, const QJSValue& picked) {
    platform->pickFiles(several,
                        [engine = QPointer(qjsEngine(this)), picked](const QList<NamedBytes>& files) {
                            if (engine)
                                picked.call({engine->toScriptValue(userFiles(files))});
                        });
}

QUrl Files::documents() {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QUrl::fromLocalFile(QFileInfo::exists(documents) ? documents : QDir::homePath());
}

QUrl Files::inside(const QUrl& folder, const QString& name) {
    const QString typed = name.startsWith("~/") ? QDir::homePath() + name.mid(1) : name;
    return QUrl::fromLocalFile(QDir::cleanPath(QDir(folder.toLocalFile()).absoluteFilePath(typed)));
}

bool Files::exists(const QUrl& file) {
    return file.isLocalFile() && QFileInfo::exists(file.toLocalFile());
}

bool Files::isFolder(const QUrl& file) {
    return QFileInfo(file.toLocalFile()).isDir();
}

QString Files::pathOf(const QUrl& file) {
    return QDir::toNativeSeparators(file.toLocalFile());
}

QList<FolderItem> Files::contentsOf(const QUrl& folder) {
    QList<FolderItem> rows;
    for (const QFileInfo& file : QDir(folder.toLocalFile())
                                     .entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot,
                                                    QDir::DirsFirst | QDir::IgnoreCase | QDir::LocaleAware))
        rows.append({file.fileName(), file.isDir()});
    return rows;
}

} // namespace croupier
