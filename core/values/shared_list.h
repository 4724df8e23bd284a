#pragma once

#include <QList>

#include <algorithm>
#include <limits>
#include <memory>
#include <utility>

namespace croupier {

// An immutable list that grows at its end. Copies share their items, so a game's state copies in
// constant time however long the game has run.
template <class T>
class SharedList {
public:
    [[nodiscard]] bool isEmpty() const { return !m_last; }
    [[nodiscard]] int size() const { return m_last ? m_last->size : 0; }
    [[nodiscard]] const T& last() const { return m_last->item; }

    void append(T item) { m_last = std::make_shared<Node>(std::move(item), m_last); }
    void removeLast() { m_last = std::shared_ptr<Node>(m_last->previous); }

    // The last `most` items, oldest first.
    [[nodiscard]] QList<T> toList(int most = std::numeric_limits<int>::max()) const {
        QList<T> items;
        items.reserve(std::min(most, size()));
        for (const Node* node = m_last.get(); node && items.size() < most; node = node->previous.get())
            items.append(node->item);
        std::reverse(items.begin(), items.end());
        return items;
    }

private:
    struct Node {
        Node(T value, std::shared_ptr<Node> before)
            : item(std::move(value)), size(before ? before->size + 1 : 1), previous(std::move(before)) {}
        Q_DISABLE_COPY_MOVE(Node)
        // Unlinks in a loop: the default recursion would overflow the stack on a long game.
        ~Node() {
            while (previous && previous.use_count() == 1)
                previous = std::exchange(previous->previous, nullptr);
        }

        T item;
        int size;
        std::shared_ptr<Node> previous;
    };

    std::shared_ptr<Node> m_last;
};

} // namespace croupier
