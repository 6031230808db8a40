/// The diary in figures, for one year or for all time.
struct Statistics: Equatable, Sendable {
    /// How often one year, genre or rating occurs.
    struct Count<Key: Hashable & Sendable>: Equatable, Sendable {
        let key: Key
        let count: Int
    }

    /// This is `nil` for all time.
    let year: Int?
    /// Every year that has a dated viewing, the latest first.
    let allYears: [Int]
    let films: Int
    /// This leaves out the viewings that say only that a film was seen.
    let viewings: Int
    /// This counts only the films whose runtime is known.
    let minutes: Int
    let watchlist: Int
    let averageRating: Double?
    /// Dated viewings, by the year in which they took place.
    let byYear: [Count<Int>]
    /// Dated viewings for every month from 1 to 12.
    let byMonth: [Count<Int>]
    /// Films, with the most watched director first.
    let byDirector: [Count<String>]
    /// Films, by the decade of their release.
    let byDecade: [Count<Int>]
    /// Films, with the most watched genre first.
    let byGenre: [Count<String>]
    /// Films for every rating, whether it is used or not.
    let byRating: [Count<Rating>]

    init(_ allHistories: [History], year: Int? = nil) {
        let histories = year.map { Self.histories(allHistories, within: $0) } ?? allHistories
        let everyYear = allHistories.flatMap(\.viewings).compactMap(\.day?.year)
        let watched = histories.watched
        let ratings = histories.compactMap(\.rating)
        let totalStars = ratings.map(\.stars).reduce(0, +)
        let days = histories.flatMap(\.viewings).compactMap(\.day)
        let directors = watched.flatMap { Set($0.movie.directors) }
        let decades = watched.compactMap(\.movie.year).map { year in year - year % 10 }
        let genres = watched.flatMap { Set($0.movie.genres) }

        self.year = year
        allYears = Set(everyYear).sorted(by: >)
        films = watched.count
        viewings = histories.map(\.loggedViewingCount).reduce(0, +)
        minutes = watched.map(Self.minutesSpent).reduce(0, +)
        watchlist = allHistories.count(where: \.isOnWatchlist)
        averageRating = ratings.isEmpty ? nil : totalStars / Double(ratings.count)
        byYear = Self.counts(of: days.map(\.year))
        byMonth = (1...12).map { month in
            Count(key: month, count: days.count { $0.month == month })
        }
        byDirector = Self.commonestFirst(directors)
        byDecade = Self.counts(of: decades)
        byGenre = Self.commonestFirst(genres)
        byRating = Rating.all.map { rating in
            Count(key: rating, count: ratings.count { $0 == rating })
        }
    }

    /// Returns the films that were seen in that year, with only that year's viewings. A film counts
    /// with the rating that it got then, or else with the one that it has now.
    private static func histories(_ histories: [History], within year: Int) -> [History] {
        histories.compactMap { history in
            let viewings = history.viewings.filter { $0.day?.year == year }
            guard !viewings.isEmpty else { return nil }
            let rating = viewings.compactMap(\.rating).last ?? history.rating
            return History(movie: history.movie, rating: rating, viewings: viewings)
        }
    }

    private static func commonestFirst(_ names: [String]) -> [Count<String>] {
        counts(of: names).sorted { one, other in one.count > other.count }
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
