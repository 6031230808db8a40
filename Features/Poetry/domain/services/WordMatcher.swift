/// Compares what the user typed with a name or a text, ignoring case, accents and punctuation.
///
///     matcher.finds("bronte em", in: "Emily Brontë")  // true
struct WordMatcher: Sendable {
    /// Gives the words of a text without case, accents or punctuation, with spaces between.
    let fold: @Sendable (String) -> String

    func isSame(_ typed: String, _ text: String) -> Bool {
        fold(typed) == fold(text)
    }

    /// Whether each typed word starts a word of the text.
    func finds(_ typed: String, in text: String) -> Bool {
        let words = fold(text).split(separator: " ")
        return fold(typed).split(separator: " ").allSatisfy { typedWord in
            words.contains { word in word.hasPrefix(typedWord) }
        }
    }
}
