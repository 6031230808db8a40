import CorePresentation

struct ImportCatalogForm: Form {
    enum Field { case path, ratings }

    let importCatalog: ImportCatalogUseCase
    let title = "Import a catalogue"
    let introduction = "A JSON array of films, or title.basics.tsv.gz from datasets.imdbws.com."
    let fields: [FormField<Field>] = [
        FormField(.path, "File", .path),
        FormField(.ratings, "Ratings", .path, hint: "title.ratings.tsv.gz, or none"),
    ]

    func submit(_ values: FormValues<Field>) async throws -> Job {
        guard !values[.path].isEmpty else {
            throw FormProblem("Give the name of a file.", at: Field.path)
        }
        let ratings = values[.ratings].isEmpty ? nil : values[.ratings]
        return Job(title) { progress in
            Report(
                try await importCatalog.execute(values[.path], ratings: ratings, progress: progress)
                    .get()
            )
        }
    }
}
