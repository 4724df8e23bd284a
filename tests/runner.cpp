// croupier-tests SUITE [QT_TEST_ARGUMENT...]
#include "tests/support/main.h"
#include "tests/support/suite.h"

int main(int argc, char** argv) {
    using namespace croupier::testing;
    preferOffscreen();
    if (argc > 1 && suites().contains(argv[1]))
        return suites()[argv[1]](argc, argv);
    qWarning().noquote() << "Name one of these:" << suites().keys().join(u' ');
    return 2;
}
