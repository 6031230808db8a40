import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import Movies

/// Every screen in its sample states.
struct MoviesPreviews {
    static let zorb = History(
        movie: Movie(
            id: 1,
            facts: MovieFacts(
                title: "Zorb",
                year: 2001,
                runtime: 94,
                directors: ["Ann Lee"],
                cast: ["Bo Ek", "Cy Om"],
                genres: ["Comedy"],
                overview: "A ball rolls down a hill, and a village follows."
            )
        ),
        rating: Rating(halves: 9),
        viewings: [
            Viewing(
                id: 1,
                day: CalendarDay("2026-03-01"),
                rating: Rating(halves: 9),
                note: "Round."
            )
        ]
    )

    let histories = [Self.zorb, History(movie: .quill, watchlistedOn: CalendarDay("2026-02-01"))]
    let selected = MovieDescription(Self.zorb)
    let withPoster = MovieDescription(Self.zorb, poster: PosterState(image: SamplePoster.bitmap))

    var films: Rows<MovieItemViewModel> { .sample(histories.map { MovieItemViewModel($0) }) }

    @Test func search() throws {
        var field = SearchState(isEditing: true)
        let suggestions = Suggestion.screens.map { SuggestionItemViewModel($0, histories: [:]) }
        let blank = SearchViewState(
            field: field,
            hint: "Search 300 films",
            suggestions: .sample(suggestions),
            movies: .sample([])
        )
        field.apply(.edit(.insert("zorb")))
        let full = SearchViewState(
            field: field,
            hint: "",
            movies: films,
            selected: withPoster,
            status: "2 films."
        )

        let previews = [
            Preview("blank", SearchView(state: blank)),
            Preview("empty", SearchView(state: .init(field: field, hint: "", movies: .sample([])))),
            Preview("full", SearchView(state: full)),
            Preview("failed", SearchView(state: .init(field: field, hint: "", movies: .failed()))),
            Preview("wide", size: .wide, SearchView(state: full)),
        ]
        try Preview.check("search", previews)
    }

    @Test func details() throws {
        let unseen = MovieDescription(History(movie: .quill))

        let previews = [
            Preview("empty", DetailsView(state: .init(title: "Quill", film: .loaded(unseen)))),
            Preview("full", DetailsView(state: .init(title: "Zorb", film: .loaded(selected)))),
            Preview("poster", DetailsView(state: .init(title: "Zorb", film: .loaded(withPoster)))),
            Preview("failed", DetailsView(state: .init(title: "Zorb", film: .sampleFailure))),
        ]
        try Preview.check("details", previews)
    }

    @Test func library() throws {
        let item = LibraryItem(history: Self.zorb, viewing: Self.zorb.viewings.first)
        let rows = Rows.sample([LibraryItemViewModel(item, in: .diary)])
        let full = LibraryViewState(
            tab: .diary,
            items: rows,
            status: "1 viewing",
            selected: selected
        )

        let previews = [
            Preview("empty", LibraryView(state: .init(tab: .watchlist, items: .sample([])))),
            Preview("full", LibraryView(state: full)),
            Preview("failed", LibraryView(state: .init(tab: .diary, items: .failed()))),
            Preview("wide", size: .wide, LibraryView(state: full)),
        ]
        try Preview.check("library", previews)
    }

    @Test func browse() throws {
        let full = BrowseViewState(
            conditions: "up to 100 min",
            status: "2 films",
            films: films,
            selected: selected
        )

        let previews = [
            Preview("empty", BrowseView(state: .init(conditions: "Western", films: .sample([])))),
            Preview("full", BrowseView(state: full)),
            Preview("failed", BrowseView(state: .init(films: .failed()))),
            Preview("wide", size: .wide, BrowseView(state: full)),
        ]
        try Preview.check("browse", previews)
    }

    @Test func lists() throws {
        let entries = histories.map { MovieList.Entry(movie: $0.movie) }
        let list = MovieList(name: "Round things", description: "They roll.", entries: entries)
        let rows = Rows.sample([ListItemViewModel(list)])

        let previews = [
            Preview("empty", ListsView(state: .init(lists: .sample([])))),
            Preview("full", ListsView(state: .init(lists: rows))),
            Preview("failed", ListsView(state: .init(lists: .failed()))),
            Preview("wide", size: .wide, ListsView(state: .init(lists: rows))),
        ]
        try Preview.check("lists", previews)
    }

    @Test func list() throws {
        let item = MovieListViewState.Item(
            position: "1",
            movie: MovieItemViewModel(Self.zorb),
            remark: "Ann Lee"
        )
        let full = MovieListViewState(
            name: "Round things",
            items: .sample([item]),
            selected: selected
        )

        let previews = [
            Preview("empty", MovieListView(state: .init(name: "Noir", items: .sample([])))),
            Preview("full", MovieListView(state: full)),
            Preview("failed", MovieListView(state: .init(name: "Noir", items: .failed()))),
            Preview("wide", size: .wide, MovieListView(state: full)),
        ]
        try Preview.check("list", previews)
    }

    @Test func statistics() throws {
        let nothing = StatisticsViewState.Content(Statistics([]))
        let review = StatisticsViewState.Content(Statistics(histories, year: 2026))
        let full = StatisticsViewState(content: .loaded(review), years: [nil, 2026], year: 2026)

        let previews = [
            Preview("empty", StatisticsView(state: .init(content: .loaded(nothing)))),
            Preview("full", StatisticsView(state: full)),
            Preview("failed", StatisticsView(state: .init(content: .sampleFailure))),
            Preview("wide", size: .wide, StatisticsView(state: full)),
        ]
        try Preview.check("statistics", previews)
    }
}
