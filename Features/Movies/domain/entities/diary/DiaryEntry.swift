/// A line of the diary.
struct DiaryEntry: Equatable, Sendable {
    let history: History
    let viewing: Viewing

    var movie: Movie { history.movie }
}
