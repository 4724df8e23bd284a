// Not yet built on Android. See docs/android.md.
#include "app/ground/platform/desktop_platform.h"

#ifdef Q_OS_ANDROID
#include "app/shell/work/user_file.h"

#include <QDir>
#include <QGuiApplication>
#include <QInputMethod>
#include <QJniObject>
#include <QMimeDatabase>
#include <QStandardPaths>
#include <QWindow>

namespace croupier {
namespace {

using AndroidApp = QNativeInterface::QAndroidApplication;

QJniObject activity() {
    return AndroidApp::context();
}

QJniObject javaText(const QString& text) {
    return QJniObject::fromString(text);
}

// An app may be denied the kernel's boot id.
QString bootCount() {
    const QJniObject resolver =
        activity().callObjectMethod("getContentResolver", "()Landroid/content/ContentResolver;");
    return QString::number(
        QJniObject::callStaticMethod<jint>("android/provider/Settings$Global", "getInt",
                                           "(Landroid/content/ContentResolver;Ljava/lang/String;I)I",
                                           resolver.object(), javaText("boot_count").object(), jint{-1}));
}

class AndroidPlatform final : public DesktopPlatform {
public:
    [[nodiscard]] Instant now() const override {
        return {QDateTime::currentMSecsSinceEpoch(),
                QJniObject::callStaticMethod<jlong>("android/os/SystemClock", "elapsedRealtime", "()J"),
                m_boot};
    }

    void keepAwake(bool awake) override {
        if (std::exchange(m_screenOn, awake) == awake)
            return;
        AndroidApp::runOnAndroidMainThread([awake] {
            constexpr jint flagKeepScreenOn = 0x80;
            const QJniObject window = activity().callObjectMethod("getWindow", "()Landroid/view/Window;");
            if (window.isValid())
                window.callMethod<void>(awake ? "addFlags" : "clearFlags", "(I)V", flagKeepScreenOn);
            return QVariant();
        });
    }

    void sound(Alert alert) override {
        DesktopPlatform::sound(alert);
        constexpr jint defaultAmplitude = -1;
        const jlong milliseconds = alert == Alert::TimeUp ? 600 : 120;
        const QJniObject effect = QJniObject::callStaticObjectMethod(
            "android/os/VibrationEffect", "createOneShot", "(JI)Landroid/os/VibrationEffect;", milliseconds,
            defaultAmplitude);
        const QJniObject vibrator = activity().callObjectMethod(
            "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", javaText("vibrator").object());
        if (vibrator.isValid())
            vibrator.callMethod<void>("vibrate", "(Landroid/os/VibrationEffect;)V", effect.object());
    }

    // The overlap, because some versions of Android shrink the window for the keyboard and others do not.
    [[nodiscard]] qreal keyboardHeight() const override {
        const QWindow* window = QGuiApplication::focusWindow();
        const QRectF keyboard = QGuiApplication::inputMethod()->keyboardRectangle();
        if (!window || DesktopPlatform::keyboardHeight() == 0)
            return 0;
        // One that is wider than the window is in the device's pixels.
        const qreal scale = keyboard.width() > window->width() + 1 ? window->devicePixelRatio() : 1;
        return std::max(0.0, window->height() - (keyboard.top() / scale));
    }

    [[nodiscard]] bool hasShareSheet() const override { return true; }

    std::optional<QString> handOver(const OutgoingFile& outgoing) override {
        // The folder that res/xml/shared_files.xml opens to other apps.
        QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/shared");
        // Nothing says when the other app has read a file, so each stays until the next.
        folder.removeRecursively();
        folder.mkpath(".");
        const QString path = folder.filePath(outgoing.file.name);
        const QStringList failed = UserFile(path).write(outgoing.file.bytes, {}).failed;
        if (!failed.isEmpty())
            return failed.first();
        share(path);
        return {};
    }

    static void share(const QString& path) {
        constexpr jint flagGrantReadUriPermission = 0x1;
        const QString package =
            activity().callObjectMethod("getPackageName", "()Ljava/lang/String;").toString();
        const QJniObject file("java/io/File", "(Ljava/lang/String;)V", javaText(path).object());
        const QJniObject uri = QJniObject::callStaticObjectMethod(
            "androidx/core/content/FileProvider", "getUriForFile",
            "(Landroid/content/Context;Ljava/lang/String;Ljava/io/File;)Landroid/net/Uri;",
            activity().object(), javaText(package + ".qtprovider").object(), file.object());
        const QJniObject send("android/content/Intent", "(Ljava/lang/String;)V",
                              javaText("android.intent.action.SEND").object());
        send.callObjectMethod("setType", "(Ljava/lang/String;)Landroid/content/Intent;",
                              javaText(QMimeDatabase().mimeTypeForFile(path).name()).object());
        send.callObjectMethod("putExtra",
                              "(Ljava/lang/String;Landroid/os/Parcelable;)Landroid/content/Intent;",
                              javaText("android.intent.extra.STREAM").object(), uri.object());
        send.callObjectMethod("addFlags", "(I)Landroid/content/Intent;", flagGrantReadUriPermission);
        const QJniObject chooser = QJniObject::callStaticObjectMethod(
            "android/content/Intent", "createChooser",
            "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;", send.object(),
            jobject{});
        activity().callMethod<void>("startActivity", "(Landroid/content/Intent;)V", chooser.object());
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Resize && watched->isWindowType())
            emit keyboardHeightChanged();
        return DesktopPlatform::eventFilter(watched, event);
    }

private:
    QString m_boot = bootCount();
    bool m_screenOn = false;
};

} // namespace

std::unique_ptr<Platform> devicePlatform() {
    return std::make_unique<AndroidPlatform>();
}

} // namespace croupier
#endif
