import CoreDomain
import CorePresentation

/// Asks which file or folder to import.
struct ImportForm: Form {
    enum Field { case path, title, author }

    let title = "Import"
    let introduction = "Adds poems from books, or from text, Markdown, CSV, JSON or fortune files."
    let fields = [
        FormField(Field.path, "File or folder", .path),
        FormField(.title, "Title", hint: "as the file says"),
        FormField(.author, "Poet", hint: "as the file says"),
    ]

    func submit(_ values: FormValues<Field>) async throws -> ImportRequest {
        let path = values[.path]
        guard !path.isEmpty else { throw FormProblem("Name a file or a folder.", at: Field.path) }

        return ImportRequest(
            paths: [path],
            title: values[.title].nonBlank,
            author: values[.author].nonBlank
        )
    }
}
