import CorePresentation

/// What can happen while a poem is on screen.
enum ReaderEvent: Sendable {
    case scrolled(Move)
    case neighborTapped(ReadingOrder.Direction)
    case randomTapped
    case randomFavoriteTapped
    case todayTapped
    case favoriteTapped
    case keepTapped
    case editTapped
    case removeTapped
    case exportTapped
    case pageTapped(PoetryPage)
    case filterTapped
    case filterChosen(PoemFilter)
    case poemLoaded(Result<Poem, PoetryError>, isTodays: Bool)
    case neighborLoaded(Result<PoemListing?, PoetryError>, ReadingOrder.Direction)
    case bookmarkLoaded(Result<Int, PoetryError>, PoemID)
    case todaysPoemLoaded(Result<Poem?, PoetryError>)
    case todaysPoemChosen(Result<Poem, PoetryError>)
    case poetsLoaded(Result<[Poet], PoetryError>)
    case bookmarkSaved(Notice)
    case changeFinished(Notice)
}
