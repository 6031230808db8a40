import CoreDomain
import CorePresentation

/// The poster of the film that a screen has selected.
struct PosterState: Equatable, Sendable {
    /// The poster that is wanted, which may still be on its way.
    var source: PosterSource?
    var image: Bitmap?
    var problem: MoviesError?

    mutating func receive(_ answer: PosterLoader.Answer) {
        switch answer {
        case .success(let image):
            self.image = image
        case .failure(let error):
            problem = error
        }
    }
}

/// Keeps a screen's poster in step with its selection. A reducer calls `follow` after each event.
struct PosterLoader: Sendable {
    typealias Answer = Result<Bitmap?, MoviesError>

    /// Every poster has this id, so one that is no longer wanted is cancelled and never arrives.
    static let load = LoadID()

    static let setting = Setting(
        "movies.posters",
        default: true,
        help: "Show TMDB's posters, where chafa is installed."
    )

    let loadPoster: LoadPosterUseCase

    func follow<Event, Route>(
        _ movie: Movie?,
        in state: inout PosterState,
        as event: @escaping @Sendable (Answer) -> Event
    ) -> Effect<Event, Route> {
        let source = movie.flatMap(PosterSource.init(of:))
        guard source != state.source else { return .none }

        state = PosterState(source: source)
        guard let source else { return .cancel(Self.load) }
        return .loadInBackground(Self.load) { event(await loadPoster.execute(source)) }
    }
}
