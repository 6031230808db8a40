import CoreDomain
import CorePresentation

/// What the reader's random poems must be like.
struct Wish: Equatable, Sendable {
    var poet: String?
    var maxLines: Int?
}

struct WishForm: Form {
    enum Field { case poet, maxLines }

    let verses: any RequestVerses
    let listPoets: ListPoetsUseCase
    let title = "Narrow"
    let introduction = "Random poems keep to this until you leave Poetry."
    let fields = [
        FormField(Field.poet, "Poet", hint: "anyone"),
        FormField(.maxLines, "Most lines", hint: "any length"),
    ]

    /// Draws once, so that a wish that no poem fits is refused while it can still be changed.
    func submit(_ values: FormValues<Field>) async throws -> Wish {
        let wish = Wish(poet: values[.poet].nonBlank, maxLines: Int(values[.maxLines]))
        guard wish.maxLines != nil || values[.maxLines].isEmpty else {
            throw FormProblem(
                "That is not a number. Give a whole one, or none.",
                at: Field.maxLines
            )
        }
        _ = try await verses.randomPoem(by: wish.poet, maxLines: wish.maxLines).get()
        return wish
    }

    func field(for error: any Error) -> Field? {
        if case PoetryError.nothingThatShort = error { .maxLines } else { .poet }
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        guard field == .poet, let name = values[.poet].nonBlank else { return [] }
        return try await listPoets.execute(named: name).get().map(\.poet)
    }
}
