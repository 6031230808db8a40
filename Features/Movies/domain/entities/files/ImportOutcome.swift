/// What came of an attempt to import a diary.
enum ImportOutcome<Value: Equatable & Sendable>: Equatable, Sendable {
    case finished(Value)
    /// Nothing was imported. The import can be asked for again, with the answer in the request.
    case needsAnswer(ImportQuestion)
}

/// Something that a file does not show, and only the user can tell.
enum ImportQuestion: Equatable, Sendable {
    /// The file could be a watchlist or a list of watched films.
    case whichList(file: String)
    /// Dates such as `01/02/2026` could be day first or month first.
    case whichDateOrder(file: String, example: String)
    /// A rating such as `9` could be out of 10 or out of 100.
    case whichRatingScale(file: String, example: String)
}
