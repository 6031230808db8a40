import CoreDomain
import CorePresentation

/// Asks what the reader's random poems should be like.
struct PoemFilterForm: Form {
    enum Field { case poet, maxLines }

    let verses: any RequestVerses
    let listPoets: ListPoetsUseCase
    let title = "Narrow"
    let introduction = "Random poems keep to this until you leave Poetry."
    let fields = [
        FormField(Field.poet, "Poet", hint: "anyone"),
        FormField(.maxLines, "Most lines", hint: "any length"),
    ]

    func submit(_ values: FormValues<Field>) async throws -> PoemFilter {
        let maxLines = Int(values[.maxLines])
        guard maxLines != nil || values[.maxLines].isEmpty else {
            throw FormProblem(
                "That is not a number. Give a whole one, or none.",
                at: Field.maxLines
            )
        }

        // Drawing once refuses a filter that no poem fits while it can still be changed.
        let filter = PoemFilter(poet: values[.poet].nonBlank, maxLines: maxLines)
        _ = try await verses.randomPoem(matching: filter).get()
        return filter
    }

    func field(for error: any Error) -> Field? {
        guard case PoetryError.nothingThatShort = error else { return .poet }
        return .maxLines
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        guard field == .poet, let name = values[.poet].nonBlank else { return [] }

        let poets = try await listPoets.execute(named: name).get()
        return poets.map(\.name)
    }
}
