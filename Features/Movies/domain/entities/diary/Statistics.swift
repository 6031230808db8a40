/// The diary in figures.
struct Statistics: Equatable, Sendable {
    struct Count<Key: Hashable & Sendable>: Equatable, Sendable {
        let key: Key
        let count: Int
    }

    let films: Int
    /// Without those that say only that a film was seen.
    let viewings: Int
    /// Of the viewings whose film has a known runtime.
    let minutes: Int
    let watchlist: Int
    let averageRating: Double?
    /// Dated viewings, by the year in which they took place.
    let byYear: [Count<Int>]
    /// Films, by the decade of their release.
    let byDecade: [Count<Int>]
    /// The most watched first.
    let byGenre: [Count<String>]
    /// Every rating, used or not.
    let byRating: [Count<Rating>]

    init(_ histories: [History]) {
        let watched = histories.watched
        let ratings = histories.compactMap(\.rating)
        films = watched.count
        viewings = histories.flatMap(\.viewings).count { !$0.isBlank }
        minutes = watched.map { ($0.movie.runtime ?? 0) * max(1, $0.viewings.count) }.reduce(0, +)
        watchlist = histories.count(where: \.isOnWatchlist)
        averageRating =
            ratings.isEmpty ? nil : ratings.map(\.stars).reduce(0, +) / Double(ratings.count)
        byYear = Self.counts(histories.flatMap(\.viewings).compactMap(\.day?.year))
        byDecade = Self.counts(watched.compactMap(\.movie.year).map { $0 / 10 * 10 })
        byGenre = Self.counts(watched.flatMap { Set($0.movie.genres) }).sorted {
            $0.count > $1.count
        }
        byRating = Rating.all.map { rating in
            Count(key: rating, count: ratings.count { $0 == rating })
        }
    }

    private static func counts<Key: Comparable>(_ keys: [Key]) -> [Count<Key>] {
        Dictionary(grouping: keys, by: \.self).map { Count(key: $0, count: $1.count) }.sorted {
            $0.key < $1.key
        }
    }
}
