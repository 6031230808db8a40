import CorePresentation
import CoreUI

extension Binding {
    /// The keys that act on films, which are the same on every screen.
    static func movie(
        watchlist label: String = "watchlist",
        _ event: (MovieAction) -> Event
    ) -> [Binding] {
        [
            Binding("a", label, event(.toggleWatchlist)),
            Binding("l", "log", event(.log)),
            Binding("r", "rate", event(.rate)),
            Binding("L", "add to a list", event(.addToList), inFooter: false),
        ]
    }

    /// Tab and the arrow keys go round the tabs, and a click opens one.
    static func tabs<Tab: Equatable>(
        _ tabs: [Tab],
        selected: Tab,
        noun: String,
        _ event: @escaping (Tab) -> Event
    ) -> [Binding] {
        let next = event(tabs.element(after: selected))
        return [
            Binding(.tab, "next \(noun)", next),
            Binding(.right, "next \(noun)", next, inFooter: false),
            Binding(
                .left,
                "previous \(noun)",
                event(tabs.element(before: selected)),
                inFooter: false
            ),
            Binding.tabs { index in event(tabs[index]) },
        ]
    }
}
