import CorePresentation

/// A poem that an import found, under the number by which the user can skip it or join it.
struct FoundPoem: Equatable, Identifiable, Sendable {
    /// What the import will do with a poem.
    enum Action: String, Sendable {
        case add, skip, join
    }

    let id: Int
    let poem: Poem
    let action: Action

    static func all(in batch: PoemBatch, corrections: SplitCorrections) -> [FoundPoem] {
        zip(1..., batch.poems).map { number, poem in
            if corrections.skipped.contains(number) {
                return FoundPoem(id: number, poem: poem, action: .skip)
            }
            let isJoined = corrections.joined.contains(number)
            return FoundPoem(id: number, poem: poem, action: isJoined ? .join : .add)
        }
    }

    var remark: String {
        switch action {
        case .add: ""
        case .skip: "left out"
        case .join: "joins the one above"
        }
    }
}

extension FoundPoem: JSONConvertible {
    var json: JSON {
        [
            "number": id,
            "title": poem.title,
            "author": poem.author,
            "lines": poem.lines,
            "book": poem.place?.book.title,
            "action": action.rawValue,
        ]
    }
}

extension FoundPoem: Filterable {
    var filterText: String { "\(poem.title) \(poem.author)" }
}
