/// Finds the template items that hold every word of a query, in any order.
///
/// The query "cafe dup" finds "Dupont Café". A match in the text comes before one that needs the
/// note.
struct SearchTemplateItemsUseCase: Sendable {
    let repository: any TemplateItemRepository
    /// Turns text into words without case or accents, with a space between them.
    let fold: @Sendable (String) -> String

    func execute(_ query: String) async -> Result<[TemplateItem], TemplateNameError> {
        let words = fold(query).split(separator: " ")
        guard !words.isEmpty else { return .success([]) }

        return await repository.all().map { stored in matches(of: words, among: stored) }
    }

    private func matches(of words: [Substring], among stored: [TemplateItem]) -> [TemplateItem] {
        var textMatches: [TemplateItem] = []
        var noteMatches: [TemplateItem] = []

        for candidate in stored {
            if areFound(words, in: candidate.text) {
                textMatches.append(candidate)
            } else if areFound(words, in: "\(candidate.text) \(candidate.note)") {
                noteMatches.append(candidate)
            }
        }
        return textMatches + noteMatches
    }

    private func areFound(_ words: [Substring], in text: String) -> Bool {
        let folded = fold(text)
        return words.allSatisfy { folded.contains($0) }
    }
}
