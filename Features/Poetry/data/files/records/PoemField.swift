/// What a column of a CSV file or a key of a JSON record holds.
enum PoemField {
    case title, author, text

    /// The names that files give each field, from the surest to the least sure.
    private var names: [String] {
        switch self {
        case .title:
            ["title", "poemtitle", "poemname", "name"]
        case .author:
            ["author", "poet", "authorname", "poetname", "writer", "by"]
        case .text:
            [
                "lines", "text", "content", "poemtext", "fulltext", "body", "poem", "verse",
                "stanzas",
            ]
        }
    }

    /// Finds this field among a file's names. `Poem Name` and `poem_name` are both `poemname`.
    func index(among found: [String]) -> Int? {
        // Most files have the surest name just as it is, and a large import should not fold them.
        if let index = found.firstIndex(of: names[0]) {
            return index
        }

        let plainNames = found.map { $0.lowercased().filter(\.isLetter) }
        return names.lazy.compactMap(plainNames.firstIndex).first
    }
}
