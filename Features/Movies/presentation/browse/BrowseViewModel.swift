import CorePresentation

/// What the screen that filters the catalogue shows.
struct BrowseViewState {
    /// The titles of the groups of films to look among.
    let scopes = MovieFilter.Scope.allCases.map(\.title)
    var scopeIndex = 0
    /// The rest of the filter in words. It is empty while there is none.
    var conditions = ""
    var status = ""
    let films: Rows<MovieItemViewModel>
    var selected: MovieDescription?
}

/// Puts the filter and its films into words.
struct BrowseViewModel: ViewModel {
    let store: Store<BrowseReducer>

    var viewState: BrowseViewState {
        let state = store.state
        let films = state.films.rows { MovieItemViewModel($0) }
        let count = (films.count.value ?? 0).counting("film")
        return BrowseViewState(
            scopeIndex: MovieFilter.Scope.allCases.firstIndex(of: state.filter.scope) ?? 0,
            conditions: state.filter.conditions,
            status: [state.films.hasMore ? "\(count) so far" : count, state.order.text]
                .joinedByDots,
            films: films,
            selected: state.films.selected.map { MovieDescription($0, poster: state.poster) }
        )
    }
}

extension MovieFilter {
    /// Such as `Comedy · by Billy Wilder · up to 100 min`.
    fileprivate var conditions: String {
        let parts = [
            genre,
            director.map { "by \($0)" },
            actor.map { "with \($0)" },
            firstYear.map { "from \($0)" },
            lastYear.map { "until \($0)" },
            mostMinutes.map { "up to \($0) min" },
        ]
        return parts.compactMap(\.self).joinedByDots
    }
}

extension MovieFilter.Scope {
    fileprivate var title: String {
        switch self {
        case .all: "All"
        case .watchlist: "Watchlist"
        case .watched: "Watched"
        case .unseen: "Unseen"
        }
    }
}

extension MovieOrder {
    fileprivate var text: String {
        switch self {
        case .popular: "most popular first"
        case .score: "best score first"
        case .newest: "newest first"
        case .oldest: "oldest first"
        case .shortest: "shortest first"
        case .title: "by title"
        case .random: "at random"
        }
    }
}
