import CoreDomain

/// Reads the files that Letterboxd, IMDb and this app export.
protocol DiaryReader: Sendable {
    /// Reads a file or a folder. `today` dates the watchlist rows that have no date of their own.
    func read(
        _ request: DiaryImport,
        today: CalendarDay
    ) async -> Result<ImportOutcome<DiaryFile>, MoviesError>
}
