#include "app/web/web_platform.h"

#include "app/ground/platform/bell_sound.h"
#include "app/ground/platform/system_time.h"
#include "app/table/phones/switchboard.h"
#include "app/web/page.h"

#include <QElapsedTimer>

#include <deque>

namespace croupier::web {
namespace {

// A page has one thread, so the work takes turns with the screen.
class Turns final : public Background {
public:
    Turns()
        : m_takeTurn(callback([steps = std::weak_ptr(m_steps), this](const val& /*nothing*/) {
              if (!steps.expired())
                  takeTurn();
          })) {}

    void run(std::function<bool()> step) override {
        m_steps->push_back(std::move(step));
        if (m_steps->size() == 1)
            page("app").call<void>("afterTheNextFrame", m_takeTurn);
    }

private:
    void takeTurn() {
        constexpr qint64 turnMilliseconds = 100;
        QElapsedTimer turn;
        turn.start();
        while (!m_steps->empty() && turn.elapsed() < turnMilliseconds)
            if (!m_steps->front()())
                m_steps->pop_front();
        if (!m_steps->empty())
            page("app").call<void>("afterTheNextFrame", m_takeTurn);
    }

    std::shared_ptr<std::deque<std::function<bool()>>> m_steps =
        std::make_shared<std::deque<std::function<bool()>>>();
    val m_takeTurn;
};

QList<NamedBytes> filesIn(const val& list) {
    QList<NamedBytes> files;
    for (const val& file : emscripten::vecFromJSArray<val>(list))
        files.append({textOf(file["name"]), bytesOf(file["bytes"]), file["whole"].as<bool>()});
    return files;
}

} // namespace

WebPlatform::WebPlatform() {
    page("device").call<void>("onChange", callback([this](const val& /*nothing*/) { followTheDevice(); }));
    page("device").call<void>("onResume", callback([this](const val& /*nothing*/) { emit resumed(); }));
    for (const char* part : {"keeping", "updates", "awake"})
        page(part).call<void>("onChange",
                              callback([this](const val& /*nothing*/) { emit keepingChanged(); }));
    page("files").call<void>("onDrop",
                             callback([this](const val& list) { emit filesDropped(filesIn(list)); }));
    connect(this, &Platform::atRestChanged,
            [](bool atRest) { page("updates").call<void>("setAtRest", atRest); });
    followTheDevice();
}

void WebPlatform::followTheDevice() {
    const auto edges = emscripten::vecFromJSArray<int>(page("device").call<val>("insets"));
    setInsets({edges[0], edges[1], edges[2], edges[3]});
    emit keyboardHeightChanged();
    emit prefersDarkChanged();
}

// A page's own steady clock stops while the device sleeps, and starts again with each reload.
Instant WebPlatform::now() const {
    return systemTime();
}

void WebPlatform::keepAwake(bool awake) {
    page("awake").call<void>("keep", awake);
}

bool WebPlatform::mayDoze() const {
    return page("awake").call<bool>("mayDoze");
}

void WebPlatform::announce(QObject* /*speaker*/, const QString& text) {
    page("reader").call<void>("announce", toJs(text));
}

void WebPlatform::sound(Alert alert) {
    page("device").call<void>("play", toJs(bellSamples(alert)), bellSampleRate);
}

qreal WebPlatform::keyboardHeight() const {
    return page("device").call<double>("keyboardHeight");
}

bool WebPlatform::prefersDark() const {
    return page("device").call<bool>("prefersDark");
}

std::unique_ptr<Background> WebPlatform::background() const {
    return std::make_unique<Turns>();
}

void WebPlatform::pickFiles(bool several, const Picked& picked) {
    page("files").call<void>("pick", several, callback([picked](const val& list) { picked(filesIn(list)); }));
}

bool WebPlatform::hasShareSheet() const {
    return page("files").call<bool>("hasShareSheet");
}

bool WebPlatform::canDownload() const {
    return page("files").call<bool>("canDownload");
}

std::optional<QString> WebPlatform::handOver(const OutgoingFile& outgoing) {
    page("files").call<void>(outgoing.way == OutgoingFile::Way::Download ? "download" : "share",
                             toJs(outgoing.file.name), toJs(outgoing.file.bytes));
    return {};
}

Platform::Keeping WebPlatform::keeping() const {
    return page("keeping").call<bool>("atRisk") ? Keeping::AtRisk : Keeping::InABrowser;
}

Platform::Installing WebPlatform::installing() const {
    static const QHash<QString, Installing> ways{{"button", Installing::ByButton},
                                                 {"share menu", Installing::ByShareMenu},
                                                 {"browser menu", Installing::ByBrowserMenu}};
    return ways.value(textOf(page("keeping").call<val>("wayToInstall")), Installing::NotNeeded);
}

void WebPlatform::startStoring() const {
    page("folder").call<void>("startWriting");
}

void WebPlatform::install() {
    page("keeping").call<void>("install");
}

Platform::Offline WebPlatform::offline() const {
    static const QHash<QString, Offline> states{
        {"ready", Offline::Ready}, {"fetching", Offline::Fetching}, {"unfetched", Offline::Unfetched}};
    return states.value(textOf(page("updates").call<val>("readiness")), Offline::Forbidden);
}

void WebPlatform::examine(const QString& broker) {
    page("check").call<void>("examine", toJs(broker), callback([this, broker](const val& found) {
                                 emit examined(textOf(found["storage"]),
                                               phones::brokerTrouble(textOf(found["network"]), broker),
                                               "Croupier " CROUPIER_VERSION "\n" + textOf(found["facts"]));
                             }));
}

QString WebPlatform::presetBroker() const {
    return textOf(page("broker").call<val>("preset"));
}

} // namespace croupier::web
