#pragma once

#include <QString>

#include <functional>

// What keeps a damaged database as it was found. Any thread may call these.
namespace croupier::damage {

// From now on, every connection of this process refuses the file, and closing them leaves it and its log
// alone.
void hold(const QString& databasePath);
bool held(const QString& databasePath);
void release(const QString& databasePath);

// While it exists, it hears of each file that is held, on the thread that held it. There is one at a time.
class Listener {
public:
    explicit Listener(std::function<void(const QString& databasePath)> heard);
    Q_DISABLE_COPY_MOVE(Listener)
    ~Listener();
};

} // namespace croupier::damage
