/// Which headings of a book start a poem.
enum SplitRule: String, CaseIterable, Sendable {
    /// The contents or the book's own pattern of headings decide.
    case auto
    /// Only a title does, so a numeral alone numbers a part.
    case titles
    /// Every title and every numeral does.
    case numbers
    /// The whole book is one poem.
    case none
}
