/// Puts an action into the words that the undo history keeps. The domain writes no English, so
/// `presentation/` supplies this.
protocol ActionWording: Sendable {
    /// Such as "Opened Cash with 20.00 USD".
    func label(for action: BooksAction) -> String
}
