// Not yet built on iOS. See docs/android.md.
#include "app/ground/platform/desktop_platform.h"

#import <UIKit/UIKit.h>

namespace croupier {
namespace {

class IosPlatform final : public DesktopPlatform {
public:
    void keepAwake(bool awake) override { UIApplication.sharedApplication.idleTimerDisabled = awake; }
};

} // namespace

std::unique_ptr<Platform> devicePlatform() {
    return std::make_unique<IosPlatform>();
}

} // namespace croupier
