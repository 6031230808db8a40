import CoreDomain

/// Lists the kept passages, newest first: all of them, or those that have some words.
struct ListPassagesUseCase: Sendable {
    let passages: any PassageStore
    let matcher: WordMatcher

    /// The words may be in the lines, the note, the title or the poet's name.
    func execute(matching words: String = "") async -> Result<[Passage], PoetryError> {
        let all = await passages.passages()
        guard !words.trimmed.isEmpty else { return all }

        return all.map { passages in
            passages.filter { passage in
                let texts = [passage.poem.title, passage.poem.author, passage.note ?? ""]
                return matcher.finds(words, in: (texts + passage.lines).joined(separator: " "))
            }
        }
    }
}
