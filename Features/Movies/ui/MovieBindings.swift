import CoreUI

extension Binding {
    /// The keys that act on a film, which are the same on every screen.
    static func movie(
        watchlist label: String = "watchlist",
        _ event: (MovieAction) -> Event
    ) -> [Binding] {
        [
            Binding("a", label, event(.toggleWatchlist)),
            Binding("l", "log", event(.log)),
            Binding("r", "rate", event(.rate)),
        ]
    }
}
