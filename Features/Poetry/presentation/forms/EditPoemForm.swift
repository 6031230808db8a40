import CoreDomain
import CorePresentation

/// Corrects a poem's title or poet.
struct EditPoemForm: EditForm {
    enum Field { case title, author }

    let original: Poem
    let correctPoem: CorrectPoemUseCase
    let listPoets: ListPoetsUseCase
    let title = "Edit poem"
    let introduction = "The poem keeps its id, its passages and its place among the favourites."

    func fields(showing poem: Poem) -> [FormField<Field>] {
        [
            FormField(.title, "Title", text: poem.title, hint: "the first line"),
            FormField(.author, "Poet", text: poem.author),
        ]
    }

    func save(_ values: FormValues<Field>, over seen: Poem) async throws -> EditOutcome<Poem, Poem>
    {
        let correction = PoemCorrection(
            title: values.changed(.title),
            author: values.changed(.author)
        )
        return try await correctPoem.execute(seen.id.text, correction, seen: seen).get()
    }

    func field(for error: any Error) -> Field? {
        error as? PoetryError == .invalidPoem(.noAuthor) ? .author : nil
    }

    func notice(for poem: Poem) -> String { poem.correctionNotice }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        guard field == .author, let name = values[.author].nonBlank else { return [] }
        return try await listPoets.execute(named: name).get().map(\.name)
    }
}
