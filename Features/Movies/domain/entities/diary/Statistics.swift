/// The diary in figures.
struct Statistics: Equatable, Sendable {
    /// How often one year, genre or rating occurs.
    struct Count<Key: Hashable & Sendable>: Equatable, Sendable {
        let key: Key
        let count: Int
    }

    let films: Int
    /// This leaves out the viewings that say only that a film was seen.
    let viewings: Int
    /// This counts only the films whose runtime is known.
    let minutes: Int
    let watchlist: Int
    let averageRating: Double?
    /// Dated viewings, by the year in which they took place.
    let byYear: [Count<Int>]
    /// Films, by the decade of their release.
    let byDecade: [Count<Int>]
    /// Films, with the most watched genre first.
    let byGenre: [Count<String>]
    /// Films for every rating, whether it is used or not.
    let byRating: [Count<Rating>]

    init(_ histories: [History]) {
        let watched = histories.watched
        let ratings = histories.compactMap(\.rating)
        let totalStars = ratings.map(\.stars).reduce(0, +)
        let viewingYears = histories.flatMap(\.viewings).compactMap(\.day?.year)
        let decades = watched.compactMap(\.movie.year).map { year in year - year % 10 }
        let genres = watched.flatMap { Set($0.movie.genres) }

        films = watched.count
        viewings = histories.map(\.loggedViewingCount).reduce(0, +)
        minutes = watched.map(Self.minutesSpent).reduce(0, +)
        watchlist = histories.count(where: \.isOnWatchlist)
        averageRating = ratings.isEmpty ? nil : totalStars / Double(ratings.count)
        byYear = Self.counts(of: viewingYears)
        byDecade = Self.counts(of: decades)
        byGenre = Self.counts(of: genres).sorted { one, other in one.count > other.count }
        byRating = Rating.all.map { rating in
            Count(key: rating, count: ratings.count { $0 == rating })
        }
    }

    /// A film that has a rating and no viewing was seen once.
    private static func minutesSpent(on history: History) -> Int {
        let timesSeen = max(1, history.viewings.count)
        return timesSeen * (history.movie.runtime ?? 0)
    }

    private static func counts<Key: Comparable>(of keys: [Key]) -> [Count<Key>] {
        let groups = Dictionary(grouping: keys, by: \.self)
        let counts = groups.map { key, group in Count(key: key, count: group.count) }
        return counts.sorted { one, other in one.key < other.key }
    }
}
