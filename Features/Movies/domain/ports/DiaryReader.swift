import CoreDomain

protocol DiaryReader: Sendable {
    /// `today` dates the watchlist rows that have no date of their own.
    func read(_ request: DiaryImport, today: CalendarDay) async -> Result<DiaryFile, MoviesError>
}
