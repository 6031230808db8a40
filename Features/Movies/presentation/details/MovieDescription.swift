import CoreDomain
import CorePresentation

/// All that is shown about one film, on its own screen or beside a list.
struct MovieDescription {
    /// One viewing of the film.
    struct ViewingItem {
        let headline: String
        let note: String
        let isSelected: Bool
    }

    let title: String
    /// The title with the year.
    let name: String
    let headline: String
    let overview: String
    let credits: [Detail]
    let status: String
    /// The newest comes first.
    let viewings: [ViewingItem]
    let attribution: String
    let link: String
    let poster: Bitmap?
    /// Why the film's poster cannot be shown, if it has one.
    let posterProblem: String

    init(_ history: History, selectedViewingID: Int? = nil, poster: PosterState = PosterState()) {
        let movie = history.movie
        title = movie.title
        name = movie.name
        headline = movie.headline
        overview = movie.overview ?? ""
        // A poster that is shown needs no address.
        let shownCredits = movie.credits.filter { poster.image == nil || $0.text != movie.poster }
        credits = shownCredits.map { credit in Detail(credit.label, credit.text) }
        status = history.status
        viewings = history.viewings.reversed().map { viewing in
            ViewingItem(
                headline: viewing.headline,
                note: viewing.note,
                isSelected: viewing.id == selectedViewingID
            )
        }
        attribution = movie.isFromTMDB ? Movie.tmdbNotice : ""
        link = movie.link
        self.poster = poster.image
        posterProblem = poster.problem.map { "No poster. \($0.message)" } ?? ""
    }
}
